import { MAX_PLAYERS, POINT_STEP, rulesChoiceSchema } from '@tenk/rules'
import * as z from 'zod/mini'

const points = z.int().check(z.gte(0), z.lte(1_000_000), z.multipleOf(POINT_STEP))

export const adviceRequestSchema = z.object({
  rules: z.optional(rulesChoiceSchema),
  /** In order of play, from the player to move. */
  scores: z.array(points).check(z.minLength(1), z.maxLength(MAX_PLAYERS)),
  /** Without this throw. */
  hand: points,
  dice: z.array(z.int().check(z.gte(1), z.lte(6))).check(z.minLength(1), z.maxLength(6)),
  /**
   * In a final round, how many players still have a turn after this one. If absent, it is worked
   * out from the scores.
   */
  turnsLeft: z.optional(z.int().check(z.gte(0), z.lt(MAX_PLAYERS))),
})

export const choiceSchema = z.object({
  hold: z.array(z.int()),
  then: z.enum(['roll', 'bank']),
  winChance: z.optional(z.number()),
  /** In place of `winChance` for one player. */
  expectedTurns: z.optional(z.number()),
})

/** `choices` come best first. */
export const adviceSchema = z.object({ exact: z.boolean(), choices: z.array(choiceSchema) })

export type AdviceRequest = z.infer<typeof adviceRequestSchema>
export type Advice = z.infer<typeof adviceSchema>
