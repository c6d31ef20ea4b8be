import { randomInt } from 'node:crypto'
import { errorSchema, puzzleRequestSchema, puzzleSchema } from '@tenk/protocol'
import { resolveRules } from '@tenk/rules'
import type { FastifyInstance } from 'fastify'
import { clientAddress } from '../../lib/addresses.ts'
import { limitedTo, typed, type HttpContext } from '../context.ts'
import { HttpRefusal } from '../errors.ts'

const QUEUE_FULL = 'Too many puzzles are being made. Try again in a moment.'
const NO_PUZZLE = 'No puzzle was found under these rules.'

export function puzzleRoutes(
  http: FastifyInstance,
  { analysis, limits, config }: HttpContext,
): void {
  typed(http).post(
    '/api/puzzles',
    {
      config: limitedTo(limits.puzzlesPerAddress),
      schema: {
        summary: 'Make a puzzle: a position in which the tempting choice is wrong',
        body: puzzleRequestSchema,
        response: { 200: puzzleSchema, default: errorSchema },
      },
    },
    async ({ raw, body: { rules, level = 1, seed = randomInt(2 ** 31) } }) => {
      const asker = clientAddress(raw, config.TRUST_PROXY)
      const puzzle = await analysis.puzzle(resolveRules(rules).rules, level, seed, asker)
      if (puzzle === 'queue_full') throw new HttpRefusal('rate_limited', QUEUE_FULL)
      if (!puzzle) throw new HttpRefusal('not_found', NO_PUZZLE)
      return puzzle
    },
  )
}
