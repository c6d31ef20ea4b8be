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
import type { FastifyInstance } from 'fastify'
import * as z from 'zod/mini'
import { fingerprint, isSameSecret } from '../lib/fingerprint.ts'
import type { Room } from '../rooms/room.ts'
import { seatToMove, takenSeats } from '../rooms/state/seats.ts'
import { phaseOf } from '../rooms/state/state.ts'
import { VERSION } from '../lib/version.ts'
import { findRoom, limitedTo, rootUrl, typed, type HttpContext } from './context.ts'
import { HttpRefusal } from './errors.ts'

/** Phones add a space after a word, and keyboards differ in how they build an accent. */
const asTyped = (password: string) => password.trim().normalize('NFC')

const params = z.object({ code: z.string() })
const response = { 200: roomSummarySchema, default: errorSchema }

function summaryOf(room: Room | RefusalCode): RoomSummary {
  if (typeof room === 'string') throw new HttpRefusal(room)
  const { code, state } = room
  const players = takenSeats(state.table).map(({ name }) => name)
  return { code, phase: phaseOf(state), players, toMove: seatToMove(state)?.device ?? null }
}

export function roomRoutes(http: FastifyInstance, context: HttpContext): void {
  const { config, limits, rooms } = context
  const password = config.CREATE_PASSWORD

  typed(http).get(
    '/api/server',
    { schema: { summary: 'Describe this server', response: { 200: serverInfoSchema } } },
    ({ host }) => ({
      version: VERSION,
      passwordNeeded: password !== undefined,
      shareUrl: context.shareUrl(host),
    }),
  )

  typed(http).post(
    '/api/rooms',
    {
      config: limitedTo(limits.roomsPerAddress),
      schema: {
        summary: 'Create a room',
        body: z.nullish(createRoomSchema),
        response: { 201: createdRoomSchema, default: errorSchema },
      },
    },
    async (request, reply) => {
      if (password && !isSameSecret(asTyped(request.body?.password ?? ''), asTyped(password))) {
        throw new HttpRefusal('wrong_password')
      }
      const code = await rooms.create(request.body?.rules)
      return reply.code(201).send({ code, url: `${rootUrl(request, config)}r/${code}` })
    },
  )

  typed(http).get(
    '/api/rooms/:code',
    { schema: { summary: 'Summarise a room', params, response } },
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
      summaryOf(await context.lookup.findOwn(params.code, fingerprint(body.token))),
  )
}
