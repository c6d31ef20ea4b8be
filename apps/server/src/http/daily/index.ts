import {
  calendarDateSchema,
  dailyClubsSchema,
  dailySchema,
  errorSchema,
  perfectDailySchema,
  startDailySchema,
  startedDailySchema,
} from '@tenk/protocol'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod/mini'
import { limitedTo, playerOf, typed, WITH_TOKEN, type HttpContext } from '../context.ts'
import { HttpRefusal } from '../errors.ts'

const params = z.object({ date: calendarDateSchema })
const solvingSchema = z.extend(errorSchema, { progress: z.number() })

export function dailyRoutes(http: FastifyInstance, context: HttpContext): void {
  const { daily, limits } = context

  typed(http).post(
    '/api/daily',
    {
      config: limitedTo(limits.dailyGamesPerAddress),
      schema: {
        summary: "The player's table for a day's game, which is started if need be",
        security: WITH_TOKEN,
        body: startDailySchema,
        response: { 200: startedDailySchema, default: errorSchema },
      },
    },
    async (request) => {
      const code = await daily.start(await playerOf(request, context), request.body)
      if (typeof code !== 'string') throw new HttpRefusal(code.code, code.message)
      return { code }
    },
  )

  typed(http).get(
    '/api/daily/:date',
    {
      schema: {
        summary: "How the player's game of a day stands, with the day's commitment and secret",
        security: WITH_TOKEN,
        params,
        response: { 200: dailySchema, default: errorSchema },
      },
    },
    async (request) => daily.view(await playerOf(request, context), request.params.date),
  )

  typed(http).get(
    '/api/daily/:date/perfect',
    {
      config: limitedTo(limits.dailyResultsPerAddress),
      schema: {
        summary: "How many turns perfect play takes with a day's dice",
        security: WITH_TOKEN,
        params,
        response: { 200: perfectDailySchema, 202: solvingSchema, default: errorSchema },
      },
    },
    async (request, reply) => {
      const found = await daily.perfectTurns(await playerOf(request, context), request.params.date)
      if (!found) throw new HttpRefusal('wrong_phase', "Play this day's game to its end first.")
      if (found === 'queue_full') throw new HttpRefusal('rate_limited')
      if ('turns' in found) return found
      const message = 'The daily rules are still being solved. Ask again.'
      return reply.code(202).send({ code: 'solving', message, ...found })
    },
  )

  typed(http).get(
    '/api/daily/:date/clubs',
    {
      config: limitedTo(limits.dailyResultsPerAddress),
      schema: {
        summary: "A day's results in each of the player's clubs",
        security: WITH_TOKEN,
        params,
        response: { 200: dailyClubsSchema, default: errorSchema },
      },
    },
    async (request) => daily.clubResults(await playerOf(request, context), request.params.date),
  )
}
