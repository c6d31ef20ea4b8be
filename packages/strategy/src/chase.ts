import type { RuleSet } from '@tenk/rules'
import { perRuleSet } from './rule-key.ts'
import { leastBank, LONGEST_TURN } from './steps.ts'
import { planTurn } from './sweep.ts'

/** Only the distance to go matters, so one sweep towards a far goal answers for every nearer one. */
const chancesByNeed = perRuleSet((rules) => {
  const goal = LONGEST_TURN
  const plan = planTurn(rules, { bust: 0, win: 1, bank: () => 1, least: goal, enough: goal })
  return Float64Array.from({ length: goal + 1 }, (_, need) => plan.roll(goal - need, 0))
})

/** For a player on `score`: the best chance to bank at least `need`, or win outright, in one turn. */
export function chaseFrom(rules: RuleSet, score: number): (need: number) => number {
  const chances = chancesByNeed(rules)
  const least = leastBank(rules, score)
  return (need) => chances[Math.min(Math.max(need, least), LONGEST_TURN)] ?? 0
}
