import type { Habit } from '@tenk/protocol'
import type { Ranked } from './ranking.ts'

/**
 * What kind of mistake a choice is, beside the best one. Whether to stop comes before which dice to
 * keep, since whoever means to bank keeps all that scores. A choice about an offer is of no kind.
 */
export function habitOf(best: Ranked, made: Ranked): Habit | undefined {
  if (made.choice.hold.length === 0) return undefined
  if (made.then !== best.then) return made.then === 'bank' ? 'banksEarly' : 'rollsTooLong'
  const moreDice = made.choice.hold.length - best.choice.hold.length
  return (moreDice || made.choice.points - best.choice.points) > 0 ? 'keepsTooMany' : 'keepsTooFew'
}
