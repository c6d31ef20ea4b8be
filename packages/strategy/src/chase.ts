// The chance of reaching some number of points in one turn, for a player who wants nothing less.
import type { RuleSet } from '@tenk/rules'
import { bankingAt, perBanking, usualBanking, type Banking } from './banking.ts'
import { perRuleSet } from './rule-key.ts'
import { LONGEST_TURN } from './steps.ts'
import { planTurn } from './plan.ts'
import { sweep, type Payoffs } from './sweep.ts'

function allOutFor(need: number, banking: Banking): Payoffs {
  const bank = (steps: number) => (steps >= need ? 1 : -Infinity)
  return { bust: 0, blank: 0, win: 1, bank, banking, enough: Math.max(need, banking.lastRow) }
}

/**
 * The chance of adding `need` more to a large hand, from the throw after a column. Only the distance
 * matters, so one plan for a far goal answers for all. An exact finish must be hit exactly.
 */
export const reachOf = perRuleSet((rules) => {
  const fromZero = bankingAt(rules, 0)
  const goal = Math.min(fromZero.limit, LONGEST_TURN)
  const far = planTurn(
    rules,
    allOutFor(goal, goal === fromZero.limit ? fromZero : usualBanking(rules)),
  )
  return (need: number, column = 0) => far.roll(goal - Math.min(Math.max(need, 1), goal), column)
})

/** A small hand may not be bankable, so small needs are each worked out by themselves. */
const smallNeeds = perBanking((rules, banking) =>
  Float64Array.from(
    { length: banking.limit === Infinity ? banking.lastRow + 1 : 0 },
    (_, need) => sweep(rules, allOutFor(need, banking)).value,
  ),
)

/** For a player on `score`: the best chance to bank at least `need`, or win outright, in one turn. */
export function chaseFrom(rules: RuleSet, score: number): (need: number) => number {
  const small = smallNeeds(rules, bankingAt(rules, score))
  const reach = reachOf(rules)
  return (need) => (need < small.length ? (small[Math.max(need, 0)] ?? 0) : reach(need))
}
