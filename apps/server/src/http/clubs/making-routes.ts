import { createClubSchema, createdClubSchema, errorSchema, tableClubSchema } from '@tenk/protocol'
import { rulesChoiceOf } from '@tenk/rules'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import * as z from 'zod/mini'
import { putRuleSet } from '../../clubs/settings.ts'
import { takeOut } from '../../clubs/table-jobs.ts'
import { bringIn, tableClubOf, whyNotMove } from '../../clubs/tables.ts'
import { isSamePassword } from '../../lib/password.ts'
import type { Player } from '../../players/players.ts'
import { findRoom, limitedTo, playerOf, typed, WITH_TOKEN, type HttpContext } from '../context.ts'
import { HttpRefusal } from '../errors.ts'
import { enterClub, linkTo, NO_CONTENT, orRefuse, params } from './access.ts'

/** Making a club, bringing a table into one, and taking it out. */
export function makingRoutes(http: FastifyInstance, context: HttpContext): void {
  const { clubs, config, limits } = context

  async function roomAt(request: FastifyRequest, code: string) {
    const room = await findRoom(request, context, code)
    if (typeof room === 'string') throw new HttpRefusal(room)
    return room
  }

  async function ownTable(request: FastifyRequest, code: string, player: Player) {
    const room = await roomAt(request, code)
    return orRefuse(whyNotMove(room, player) ?? room)
  }

  typed(http).post(
    '/api/clubs',
    {
      config: limitedTo(limits.clubsPerAddress),
      schema: {
        summary: 'Make a club, perhaps from a table',
        security: WITH_TOKEN,
        body: createClubSchema,
        response: { 201: createdClubSchema, default: errorSchema },
      },
    },
    async (request, reply) => {
      const { password = '', table, rulesName } = request.body
      const player = await playerOf(request, context)
      const needed = config.CREATE_PASSWORD
      if (needed && !isSamePassword(password, needed)) {
        throw new HttpRefusal('wrong_password', 'Making a club on this server needs its password.')
      }
      const room = table === undefined ? null : await ownTable(request, table, player)
      const club = orRefuse(await clubs.create(player, request.body))
      const refused = room && (await bringIn(context, club.code, room, player))
      // The table has a club already, so this club has nothing to keep.
      if (refused?.code === 'table_in_club') await clubs.closeIfEmpty(club.code)
      if (room && !refused && rulesName) {
        const { rules, preset } = room.state.table
        const set = { name: rulesName, rules: rulesChoiceOf(rules, preset) }
        await clubs.change(club.code, player, 'organiser', putRuleSet('from-the-table', set))
      }
      return reply.code(201).send(linkTo(orRefuse(refused ?? club), request, context))
    },
  )

  typed(http).post(
    '/api/clubs/:code/tables',
    {
      config: limitedTo(limits.clubChangesPerAddress),
      schema: {
        summary: 'Bring a table and its past games into a club, and invite its players',
        security: WITH_TOKEN,
        params,
        body: z.required(z.pick(createClubSchema, { table: true })),
        response: NO_CONTENT,
      },
    },
    async (request, reply) => {
      const { club, player } = await enterClub(request, context, request.params.code, 'member')
      const room = await ownTable(request, request.body.table, player)
      orRefuse(await bringIn(context, club.code, room, player))
      return reply.code(204).send()
    },
  )

  typed(http).delete(
    '/api/rooms/:code/club',
    {
      config: limitedTo(limits.clubChangesPerAddress),
      schema: {
        summary: 'Take a table out of its club, as its owner',
        security: WITH_TOKEN,
        params,
        response: NO_CONTENT,
      },
    },
    async (request, reply) => {
      const room = await ownTable(request, request.params.code, await playerOf(request, context))
      orRefuse(await takeOut(room))
      return reply.code(204).send()
    },
  )

  typed(http).get(
    '/api/rooms/:code/club',
    {
      schema: {
        summary: "A table's club, and whom it has invited of the player's people",
        security: WITH_TOKEN,
        params,
        response: { 200: tableClubSchema, default: errorSchema },
      },
    },
    async (request) => {
      const player = await playerOf(request, context)
      return tableClubOf(clubs, await roomAt(request, request.params.code), player)
    },
  )
}
