import type { RuleSet } from '@tenk/rules'
import { oddsOf } from './odds.ts'
import { ROW } from './option-tree.ts'
import { perRuleSet } from './rule-key.ts'
import { leastBank, LONGEST_TURN, toSteps } from './steps.ts'
import { planTurn, worthOf, type Stakes, type TurnPlan } from './sweep.ts'

/** Stakes that make the most points of one turn. A winning throw counts as the whole target. */
export function pointStakes(rules: RuleSet, least: number): Stakes {
  return { bust: 0, win: toSteps(rules.target), bank: (hand) => hand, least, enough: LONGEST_TURN }
}

const plans = perRuleSet((rules) => ({
  opening: planTurn(rules, pointStakes(rules, leastBank(rules, 0))),
  onTheBoard: planTurn(rules, pointStakes(rules, leastBank(rules, 1))),
}))

/** The plan that makes the most points of a turn, for hands below `LONGEST_TURN`. */
export function steadyPlan(rules: RuleSet, score: number): TurnPlan {
  return plans(rules)[score === 0 ? 'opening' : 'onTheBoard']
}

/** Rare hands past 5,000 points are counted as 5,000. */
const LARGEST_HAND = 100

/** The chance of each hand being banked in a steady turn; [0] is a bust. The rest is winning throws. */
export function steadyOutcomes(rules: RuleSet, score: number): Float64Array {
  const plan = steadyPlan(rules, score)
  const outcomes = new Float64Array(LARGEST_HAND + 1)
  const reached = new Float64Array(LARGEST_HAND * ROW)
  const add = (table: Float64Array, at: number, chance: number) => {
    table[at] = (table[at] ?? 0) + chance
  }
  reached[0] = 1
  reached.forEach((here, cell) => {
    if (here === 0) return
    const [hand, diceLeft] = [Math.floor(cell / ROW), cell % ROW]
    if (plan.bank(hand, diceLeft) >= plan.roll(hand, diceLeft)) return add(outcomes, hand, here)
    const { bust, offers } = oddsOf(rules, diceLeft)
    add(outcomes, 0, here * bust)
    for (const { chance, options } of offers) {
      let [best, next] = [-Infinity, 0]
      for (const option of options) {
        const worth = worthOf(plan, hand + option.steps, option.diceLeft)
        if (worth <= best) continue
        best = worth
        next = (hand + option.steps) * ROW + option.diceLeft
      }
      if (next < reached.length) add(reached, next, here * chance)
      else add(outcomes, LARGEST_HAND, here * chance)
    }
  })
  return outcomes
}
