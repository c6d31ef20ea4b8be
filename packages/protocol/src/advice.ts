import { MAX_PLAYERS, PENALTY_BUST, POINT_STEP, rulesChoiceSchema } from '@tenk/rules'
import * as z from 'zod/mini'
import { reasonSchema } from './reasons.ts'

const points = z.int().check(z.gte(0), z.lte(1_000_000), z.multipleOf(POINT_STEP))

const between = (lowest: number, highest: number) => z.int().check(z.gte(lowest), z.lte(highest))

export const positionSchema = z.object({
  rules: z.optional(rulesChoiceSchema),
  /** In order of play, from the player to move. */
  scores: z.array(points).check(z.minLength(1), z.maxLength(MAX_PLAYERS)),
  /** Without this throw. */
  hand: points,
  /** The throw. Empty only with an `offer`. */
  dice: z.array(between(1, 6)).check(z.maxLength(6)),
  /**
   * In a final round, how many players still have a turn after this one. If absent, it is worked
   * out from the scores.
   */
  turnsLeft: z.optional(z.int().check(z.gte(0), z.lt(MAX_PLAYERS))),
  /** Busts in a row, in the order of `scores`. */
  busts: z.optional(z.array(between(0, PENALTY_BUST - 1)).check(z.maxLength(MAX_PLAYERS))),
  set: z.optional(z.object({ face: between(1, 6), count: between(3, 5) })),
  /** Who begins each round, as an index into `scores`. If absent, the player to move does. */
  starter: z.optional(between(0, MAX_PLAYERS - 1)),
  /** The hand on offer before a turn's first throw, and how many dice it throws. */
  offer: z.optional(z.object({ hand: points.check(z.positive()), dice: between(1, 6) })),
})

type Position = z.infer<typeof positionSchema>

const must = (field: keyof Position, message: string, holds: (position: Position) => boolean) =>
  z.refine<Position>(holds, { path: [field], message })

export const adviceRequestSchema = positionSchema.check(
  must(
    'dice',
    'must hold a throw, unless there is an offer',
    (it) => it.dice.length > 0 || !!it.offer,
  ),
  must(
    'offer',
    'needs a hand of 0 and no dice',
    (it) => !it.offer || it.hand + it.dice.length === 0,
  ),
  must(
    'busts',
    'must have a count for each score',
    (it) => (it.busts ?? it.scores).length === it.scores.length,
  ),
  must('starter', 'must be an index into scores', (it) => (it.starter ?? 0) < it.scores.length),
)

export const choiceSchema = z.object({
  hold: z.array(z.int()),
  then: z.enum(['roll', 'bank']),
  /** On the choice that takes an offer. */
  takeOver: z.optional(z.literal(true)),
  winChance: z.optional(z.number()),
  /** In place of `winChance` for one player. */
  expectedTurns: z.optional(z.number()),
})

export const adviceSchema = z.object({
  exact: z.boolean(),
  /** Best first. */
  choices: z.array(choiceSchema),
  /** By choice: why the best is better. The first sets the best against its nearest rival. */
  reasons: z.optional(z.array(reasonSchema)),
})

export type AdviceRequest = z.infer<typeof adviceRequestSchema>
export type Advice = z.infer<typeof adviceSchema>
