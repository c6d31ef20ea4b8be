import type { RuleSet } from '@tenk/rules'
import { bankingAt, perBanking, type Banking } from './banking.ts'
import { endingsOf } from './endings.ts'
import { LONGEST_TURN, toSteps } from './steps.ts'
import { planTurn, sweep, type Payoffs, type TurnPlan } from './sweep.ts'

/** Payoffs that make the most points of one turn. A winning throw counts as the whole target. */
export function pointPayoffs(rules: RuleSet, banking: Banking, least = 0): Payoffs {
  const bank = (steps: number) => (steps >= least ? steps : -Infinity)
  return { bust: 0, win: toSteps(rules.target), bank, banking, enough: LONGEST_TURN }
}

const plans = perBanking((rules, banking) => planTurn(rules, pointPayoffs(rules, banking)))

/** The plan that makes the most points of a turn, for hands below `LONGEST_TURN`. */
export function steadyPlan(rules: RuleSet, score: number): TurnPlan {
  return plans(rules, bankingAt(rules, score))
}

/** Rare hands past 5,000 points are counted as 5,000. */
const LARGEST_HAND = 100

const outcomes = perBanking((rules, banking) => {
  const { bust, banks } = endingsOf(sweep(rules, pointPayoffs(rules, banking)), 0)
  const chances = banks.slice(0, LARGEST_HAND + 1)
  chances[0] = bust
  chances[LARGEST_HAND] = banks.subarray(LARGEST_HAND).reduce((sum, chance) => sum + chance, 0)
  return chances
})

/** The chance of each hand being banked in a steady turn; [0] is a bust. The rest is winning throws. */
export function steadyOutcomes(rules: RuleSet, score: number): Float64Array {
  return outcomes(rules, bankingAt(rules, score))
}
