import { Readable } from 'node:stream'
import { clubGamesSchema, errorSchema, realDiceGameSchema, requestIdSchema } from '@tenk/protocol'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod/mini'
import { gamesCsv, standingsCsv } from '../../clubs/csv.ts'
import { dropRealDice, hasRealDice, putRealDice } from '../../clubs/real-dice.ts'
import { limitedTo, typed, WITH_TOKEN, type HttpContext } from '../context.ts'
import { changeAs, enterClub, NO_CONTENT, params } from './access.ts'

const before = z
  .string()
  .check(z.regex(/^\d{1,15}(\.\d+)?-\w{1,64}$/, 'must be the `next` of a page'))
const realDiceParams = z.extend(params, { id: requestIdSchema })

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

  for (const [name, linesOf] of Object.entries({ games: gamesCsv, standings: standingsCsv })) {
    typed(http).get(
      `/api/clubs/:code/${name}.csv`,
      {
        config: limitedTo(limits.clubFilesPerAddress),
        schema: {
          summary: `A club's ${name} as CSV`,
          security,
          params,
          querystring: z.object({ separator: z.optional(z.enum(['comma', 'semicolon'])) }),
        },
      },
      async (request, reply) => {
        const visit = await enterClub(request, context, request.params.code, 'member')
        const lines = linesOf(clubs.stores, visit, request.query.separator ?? 'comma')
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
        params: realDiceParams,
        response: { 200: z.object({ inClub: z.boolean() }), default: errorSchema },
      },
    },
    async (request) => {
      const visit = await enterClub(request, context, request.params.code, 'member')
      return { inClub: await hasRealDice(clubs.stores, visit, request.params.id) }
    },
  )

  typed(http).put(
    '/api/clubs/:code/real-dice/:id',
    {
      config,
      schema: {
        summary:
          "Put a game with real dice into the standings, once for each id of the sender's making",
        security,
        params: realDiceParams,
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
        params: realDiceParams,
        response: NO_CONTENT,
      },
    },
    async (request, reply) => {
      await changeAs(request, context, 'member', dropRealDice(request.params.id))
      return reply.code(204).send()
    },
  )
}
