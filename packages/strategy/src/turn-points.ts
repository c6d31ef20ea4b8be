// What a choice is worth in points alone, which is how a reason puts it.
import type { Reason } from '@tenk/protocol'
import { bustChanceAfter, handLimit, type Choice, type RuleSet } from '@tenk/rules'
import { bankingAt, perBanking } from './banking.ts'
import { planTurn, type TurnPlan } from './plan.ts'
import { planFor, type Ranked } from './ranking.ts'
import { perRuleSet } from './rule-key.ts'
import { busted, type Standing } from './standing.ts'
import { pointPayoffs } from './steady.ts'
import { LONGEST_TURN, toPoints, toSteps } from './steps.ts'
import { turnGraphOf } from './turn-graph.ts'

const plans = perBanking(() => new Map<string, TurnPlan>())
const bustChances = perRuleSet(() => new Map<string, number>())

/** The plan that adds most to the score in this one turn, with any penalty taken off. */
export function pointsPlan(rules: RuleSet, standing: Standing, choices: Choice[]): TurnPlan {
  const [[own = 0], [busts = 0]] = [standing.scores, standing.busts]
  const change = (blank: boolean) => busted(rules, own, busts, blank)[0] - own
  const banking = bankingAt(rules, own)
  const payoffs = { ...pointPayoffs(rules, banking), bust: change(false), blank: change(true) }
  if (choices.some(({ hand }) => toSteps(hand) >= LONGEST_TURN)) {
    return planFor(rules, payoffs, choices)
  }
  const [known, key] = [plans(rules, banking), `${payoffs.bust},${payoffs.blank}`]
  const plan = known.get(key) ?? planTurn(rules, payoffs)
  known.set(key, plan)
  return plan
}

/** The rules are asked about every throw, so their answers are kept. */
function bustChanceOf(rules: RuleSet, score: number, choice: Choice): number {
  const { hand, diceLeft, set } = choice
  const room = Math.min(toSteps(handLimit(rules, score) - hand), turnGraphOf(rules).longestHold)
  const [known, key] = [bustChances(rules), [diceLeft, set?.face, set?.count, room].join()]
  const turn = { turn: 0, scores: [score], hand, dice: [], waiting: [] }
  const chance = known.get(key) ?? bustChanceAfter(rules, turn, choice)
  known.set(key, chance)
  return chance
}

/** `score` is the mover's, in points. */
export function figuresOf(
  rules: RuleSet,
  score: number,
  plan: TurnPlan,
  { choice, then }: Pick<Ranked, 'choice' | 'then'>,
): Reason['best'] {
  const { hand, diceLeft, bank, takeOver } = choice
  const dice = diceLeft || rules.dice
  if (then === 'bank') {
    const banked = typeof bank === 'number' ? bank : 0
    return { then, hand: banked, dice, bust: 0, mean: banked }
  }
  const rolled = plan.roll(toSteps(hand), turnGraphOf(rules).columnOf(choice))
  const mean = Math.round(toPoints(Math.max(rolled, plan.payoffs.blank)))
  const bust = bustChanceOf(rules, score, choice)
  return { then, ...(takeOver && { takeOver }), hand, dice, bust, mean: mean || 0 }
}
