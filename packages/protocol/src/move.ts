import type { Move } from '@tenk/rules'
import * as z from 'zod/mini'

const ints = z.array(z.int())
/** A fact that is false is left out. */
const fact = z.optional(z.literal(true))

export const moveSchema = z.object({
  step: z.int(),
  player: z.int(),
  type: z.enum(['roll', 'bank', 'quit', 'join', 'end']),
  by: z.enum(['person', 'bot', 'standIn']),
  advised: fact,
  hold: ints,
  thrown: ints,
  dice: ints,
  points: z.int(),
  takeOver: fact,
  penalty: z.optional(z.int()),
  thrownAt: z.optional(ints),
  hotDice: fact,
  bust: fact,
  blank: fact,
  overshot: fact,
  winningThrow: fact,
  onBoard: fact,
  finalRound: fact,
  turnEnded: fact,
}) satisfies z.ZodMiniType<Move>
