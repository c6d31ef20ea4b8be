import {
  createdRoomSchema,
  createRoomSchema,
  errorSchema,
  handshakeSchema,
  roomSummarySchema,
  serverInfoSchema,
  type RefusalCode,
  type RoomSummary,
} from '@tenk/protocol'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import * as z from 'zod/mini'
import { isSamePassword } from '../lib/password.ts'
import { drawKey } from '../rooms/decide/peace.ts'
import { LONG_TABLE_NAME, tableName } from '../rooms/decide/settings.ts'
import type { Room } from '../rooms/room.ts'
import { seatToMove, takenSeats } from '../rooms/state/seats.ts'
import { phaseOf } from '../rooms/state/state.ts'
import { VERSION } from '../lib/version.ts'
import { findRoom, limitedTo, playerOf, rootUrl, typed, type HttpContext } from './context.ts'
import { HttpRefusal } from './errors.ts'

const params = z.object({ code: z.string() })
const response = { 200: roomSummarySchema, default: errorSchema }

function summaryOf(room: Room | RefusalCode): RoomSummary {
  if (typeof room === 'string') throw new HttpRefusal(room)
  const { code, state } = room
  const players = takenSeats(state.table).map(({ name }) => name)
  const toMove = seatToMove(state)?.device ?? null
  return { code, name: state.table.name ?? undefined, phase: phaseOf(state), players, toMove }
}

export function roomRoutes(http: FastifyInstance, context: HttpContext): void {
  const { config, limits, rooms, players, clubs } = context
  const password = config.CREATE_PASSWORD

  async function clubTable(request: FastifyRequest, typedCode: string) {
    const player = await playerOf(request, context)
    const club = (await clubs.find(typedCode))?.code
    if (!club || !(await clubs.roleOf(club, player))) throw new HttpRefusal('not_member')
    return { club, openedBy: player.id, key: drawKey() }
  }

  typed(http).get(
    '/api/server',
    { schema: { summary: 'Describe this server', response: { 200: serverInfoSchema } } },
    async ({ host }) => ({
      version: VERSION,
      passwordNeeded: password !== undefined,
      shareUrl: context.shareUrl(host),
      pushKey: await context.alerts.pushKey(),
    }),
  )

  typed(http).post(
    '/api/rooms',
    {
      config: limitedTo(limits.roomsPerAddress),
      schema: {
        summary: "Create a room; one for a club takes a member's token",
        body: z.nullish(createRoomSchema),
        response: { 201: createdRoomSchema, default: errorSchema },
      },
    },
    async (request, reply) => {
      const { rules, club, name: typedName = '', password: given = '' } = request.body ?? {}
      const ofClub = club === undefined ? null : await clubTable(request, club)
      if (password && !ofClub && !isSamePassword(given, password)) {
        throw new HttpRefusal('wrong_password')
      }
      const name = tableName(typedName)
      if (name === undefined) throw new HttpRefusal('invalid_name', LONG_TABLE_NAME)
      const code = await rooms.create(rules, { ...ofClub, name: name ?? undefined })
      const url = `${rootUrl(request, config)}r/${code}${ofClub ? `#key=${ofClub.key}` : ''}`
      return reply.code(201).send({ code, url })
    },
  )

  typed(http).get(
    '/api/rooms/:code',
    {
      schema: {
        summary: 'Summarise a room; a private one takes its key, or the token of a seat or member',
        params,
        querystring: z.object({ key: z.optional(z.string()) }),
        response,
      },
    },
    async (request) => summaryOf(await findRoom(request, context, request.params.code)),
  )

  typed(http).post(
    '/api/rooms/:code/own',
    {
      schema: {
        summary: 'Summarise a room where this token has a seat',
        params,
        body: z.pick(handshakeSchema, { token: true }),
        response,
      },
    },
    async ({ params, body }) =>
      summaryOf(await context.lookup.findOwn(params.code, (await players.of(body.token)).holders)),
  )
}
