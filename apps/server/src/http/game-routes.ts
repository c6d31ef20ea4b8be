import {
  adviceRequestSchema,
  adviceSchema,
  errorSchema,
  recordSchema,
  reviewSchema,
} from '@tenk/protocol'
import { resolveRules, type GameRecord } from '@tenk/rules'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod/mini'
import { DamagedRoom } from '../rooms/journal.ts'
import { recordOf } from '../rooms/record.ts'
import type { Store } from '../store/store.ts'
import { limitedTo, typed, type HttpContext } from './context.ts'
import { HttpRefusal } from './errors.ts'

const params = z.object({ id: z.string() })
const solvingSchema = z.object({ code: z.literal('solving'), message: z.string() })
const SOLVING = {
  code: 'solving',
  message: 'These rules are still being solved. Ask again.',
} as const
const QUEUE_FULL = 'The solver has too much to do. Try again in a minute.'

export async function findRecord(store: Store, id: string): Promise<GameRecord> {
  const rows = /^[0-9a-f]{24}$/i.test(id) ? await store.gameEntries(id.toLowerCase()) : []
  try {
    const record = recordOf(rows)
    if (record) return record
  } catch (error) {
    throw error instanceof DamagedRoom ? new HttpRefusal('room_damaged') : error
  }
  throw new HttpRefusal('game_not_found')
}

export function gameRoutes(http: FastifyInstance, context: HttpContext): void {
  const { store, limits, strategist } = context

  typed(http).get(
    '/api/games/:id',
    {
      schema: {
        summary: "A game's record",
        params,
        response: { 200: recordSchema, default: errorSchema },
      },
    },
    (request) => findRecord(store, request.params.id),
  )

  typed(http).get(
    '/api/games/:id/review',
    {
      config: limitedTo(limits.reviewsPerAddress),
      schema: {
        summary: 'The review of a finished game',
        params,
        response: { 200: reviewSchema, 202: solvingSchema, default: errorSchema },
      },
    },
    async (request, reply) => {
      const record = await findRecord(store, request.params.id)
      if (!record.over) throw new HttpRefusal('wrong_phase', 'This game is still being played.')
      const review = await strategist.review(record)
      if (review === 'queue_full') throw new HttpRefusal('rate_limited', QUEUE_FULL)
      return review === 'solving' ? reply.code(202).send(SOLVING) : review
    },
  )

  typed(http).post(
    '/api/advice',
    {
      config: limitedTo(limits.advicePerAddress),
      schema: {
        summary: 'Rank the choices in a position',
        body: adviceRequestSchema,
        response: {
          200: adviceSchema,
          202: z.extend(solvingSchema, { estimate: adviceSchema }),
          default: errorSchema,
        },
      },
    },
    async ({ body }, reply) => {
      const position = { ...body, rules: resolveRules(body.rules).rules }
      const { rules, dice } = position
      if (dice.length > rules.dice) {
        throw new HttpRefusal('bad_request', `dice: these rules have only ${rules.dice}`)
      }
      const answer = await strategist.advise(position)
      if (answer === 'queue_full') throw new HttpRefusal('rate_limited', QUEUE_FULL)
      const { advice, solving } = answer
      return solving ? reply.code(202).send({ ...SOLVING, estimate: advice }) : advice
    },
  )
}
