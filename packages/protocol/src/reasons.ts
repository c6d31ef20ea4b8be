import * as z from 'zod/mini'

/** One choice, in the figures that a reason is made of. */
const sideSchema = z.object({
  then: z.enum(['roll', 'bank']),
  takeOver: z.optional(z.literal(true)),
  /** What is banked, or what a roll puts at stake. */
  hand: z.int(),
  /** How many dice a roll would throw. */
  dice: z.int(),
  /** The chance that the roll busts; 0 for a bank. */
  bust: z.number(),
  /** What the turn then adds to the score on average, if it is played for the most points. */
  mean: z.int(),
})

/** Why one choice ranks above another. */
export const reasonSchema = z.object({
  /**
   * `only`: there is no other choice. `same`: the other is as good. `wins`: this bank wins.
   * `loses`: the other is a bank that loses. `chase`: this last turn must pass `lead`.
   * `points`: this makes more points. In all the rest the other makes at least as many points, and
   * the cause says what matters more: being `behind` or `ahead`, a `lead` that others may yet pass,
   * a rival about to reach the target (`threat`), a `finish` that is near, an `exact` target, the
   * `opening`, busts in a row (`streak`), the `offer` that a bank makes, or how the `scores` stand.
   */
  cause: z.enum([
    ...['only', 'same', 'wins', 'loses', 'chase', 'points'],
    ...['behind', 'ahead', 'lead', 'threat', 'finish', 'exact'],
    ...['opening', 'streak', 'offer', 'scores'],
  ] as const),
  best: sideSchema,
  /** The same as `best` where there is no other choice. */
  other: sideSchema,
  /** The mover's score, the best score of a rival, and the target. */
  score: z.int(),
  lead: z.optional(z.int()),
  target: z.int(),
  /** What a bust would take off the mover's score, beside the hand. */
  penalty: z.int(),
})

export type Reason = z.infer<typeof reasonSchema>
