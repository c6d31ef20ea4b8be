import { Readable } from 'node:stream'
import { clubGamesSchema, errorSchema, realDiceGameSchema, requestIdSchema } from '@tenk/protocol'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod/mini'
import { gamesCsv, standingsCsv } from '../../clubs/csv.ts'
import { dropRealDice, findRealDice, putRealDice } from '../../clubs/real-dice.ts'
import { leaveOut } from '../../clubs/settings.ts'
import { limitedTo, typed, WITH_TOKEN, type HttpContext } from '../context.ts'
import { changeAs, enterClub, NO_CONTENT, params } from './access.ts'

const before = z
  .string()
  .check(z.regex(/^\d{1,15}(\.\d+)?-\w{1,64}$/, 'must be the `next` of a page'))
const csvQuery = z.object({
  separator: z.optional(z.enum(['comma', 'semicolon'])),
  decimal: z.optional(z.enum(['point', 'comma'])),
})
const gameParams = z.extend(params, { id: requestIdSchema })

/** A club's games: the list, the files, and those played with real dice. */
export function clubGameRoutes(http: FastifyInstance, context: HttpContext): void {
  const { clubs, clock, limits } = context
  const config = limitedTo(limits.clubChangesPerAddress)
  const security = WITH_TOKEN

  typed(http).get(
    '/api/clubs/:code/games',
    {
      schema: {
        summary: "A club's games, newest first, 20 a page",
        security,
        params,
        querystring: z.object({ before: z.optional(before) }),
        response: { 200: clubGamesSchema, default: errorSchema },
      },
    },
    async (request) => {
      const visit = await enterClub(request, context, request.params.code, 'member')
      const [time, game] = request.query.before?.split('-') ?? []
      return clubs.views.games(visit, game ? { ended_at: Number(time), game } : undefined)
    },
  )

  typed(http).patch(
    '/api/clubs/:code/games/:id',
    {
      config,
      schema: {
        summary: 'Leave a game out of the standings and records, or put it back',
        security,
        params: gameParams,
        body: z.object({ leftOut: z.boolean() }),
        response: NO_CONTENT,
      },
    },
    async (request, reply) => {
      const change = leaveOut(request.params.id, request.body.leftOut)
      await changeAs(request, context, 'organiser', change)
      return reply.code(204).send()
    },
  )

  for (const [name, linesOf] of Object.entries({ games: gamesCsv, standings: standingsCsv })) {
    typed(http).get(
      `/api/clubs/:code/${name}.csv`,
      {
        config: limitedTo(limits.clubFilesPerAddress),
        schema: {
          summary: `A club's ${name} as CSV`,
          security,
          params,
          querystring: csvQuery,
        },
      },
      async (request, reply) => {
        const visit = await enterClub(request, context, request.params.code, 'member')
        const { separator = 'comma', decimal = separator === 'comma' ? 'point' : 'comma' } =
          request.query
        const lines = linesOf(clubs.stores, visit, { separator, decimal })
        return reply
          .type('text/csv; charset=utf-8')
          .header('content-disposition', `attachment; filename="${visit.club.code}-${name}.csv"`)
          .send(Readable.from(lines, { objectMode: false }))
      },
    )
  }

  typed(http).get(
    '/api/clubs/:code/real-dice/:id',
    {
      schema: {
        summary: 'Whether the club has the game with real dice that was sent under this id',
        security,
        params: gameParams,
        response: {
          200: z.object({ inClub: z.boolean(), removable: z.boolean() }),
          default: errorSchema,
        },
      },
    },
    async (request) => {
      const visit = await enterClub(request, context, request.params.code, 'member')
      return findRealDice(clubs.stores, visit, request.params.id)
    },
  )

  typed(http).put(
    '/api/clubs/:code/real-dice/:id',
    {
      config: limitedTo(limits.realDiceGamesPerAddress),
      schema: {
        summary:
          "Put a game with real dice into the standings, once for each id of the sender's making",
        security,
        params: gameParams,
        body: realDiceGameSchema,
        response: { 200: z.object({ id: z.string() }), default: errorSchema },
      },
    },
    (request) =>
      changeAs(
        request,
        context,
        'member',
        putRealDice(request.params.id, request.body, clock.now()),
      ),
  )

  typed(http).delete(
    '/api/clubs/:code/real-dice/:id',
    {
      config,
      schema: {
        summary: 'Take a game with real dice out again',
        security,
        params: gameParams,
        response: NO_CONTENT,
      },
    },
    async (request, reply) => {
      await changeAs(request, context, 'member', dropRealDice(request.params.id))
      return reply.code(204).send()
    },
  )
}
