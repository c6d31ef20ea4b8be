import * as z from 'zod/mini'
import { HABITS } from './coaching.ts'
import { reasonSchema } from './reasons.ts'

/** One player's account, in the review's measure. Gains are positive in both measures. */
const accountSchema = z.object({
  /** The forecast before the first throw, and after the last move. */
  start: z.number(),
  end: z.number(),
  /** What this player's own throws brought, against average throws. */
  luck: z.number(),
  /** Luck stays within this much either way in about 19 of 20 games like this one. */
  usualLuck: z.number(),
  /** What this player's choices cost against the best ones. */
  givenAway: z.number(),
  /** The same for moves that a stand-in made in this seat. */
  standInGaveAway: z.number(),
  /** What came of players leaving or joining. */
  interruptions: z.number(),
  /**
   * How many real choices this player made, and how many of those were as good as the best. A move
   * that had no worse alternative is no real choice, and a stand-in's moves are left out. A review
   * that the first release made lacks this, and a mistake's `reason`.
   */
  accuracy: z.optional(z.object({ choices: z.int(), best: z.int() })),
})

const mistakeSchema = z.object({
  /** An index into the record's moves. */
  move: z.int(),
  player: z.int(),
  /** Which of the player's turns, from 1. */
  turn: z.int(),
  cost: z.number(),
  /** `hold` is positions in the dice that lay on the table before the move. */
  better: z.object({
    hold: z.array(z.int()),
    then: z.enum(['roll', 'bank']),
    takeOver: z.optional(z.literal(true)),
  }),
  /** Why `better` ranks above what was played. */
  reason: z.optional(reasonSchema),
  /** Absent for a choice about an offer. */
  habit: z.optional(z.enum(HABITS)),
})

export const reviewSchema = z.object({
  /** False for an estimate. */
  exact: z.boolean(),
  /** A game of one player is measured in the turns that it is expected to take in all. */
  measure: z.enum(['winChance', 'expectedTurns']),
  /** Before the first move and after each, by player. */
  forecasts: z.array(z.array(z.number())),
  players: z.array(accountSchema),
  /** Costliest first, without those of stand-ins. */
  mistakes: z.array(mistakeSchema),
})

export type Review = z.infer<typeof reviewSchema>
