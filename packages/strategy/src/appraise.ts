import { judgeHold, type Game, type Move, type RuleSet } from '@tenk/rules'
import { keepsOf, rankChoices, type Choice } from './choices.ts'
import { oddsOf } from './odds.ts'
import { optionTreeOf } from './option-tree.ts'
import { chancesOf, stakesOf, turnsAlone } from './prospects.ts'
import type { Solution } from './solution.ts'
import { orderOfPlay, standingOf } from './standing.ts'
import { toSteps } from './steps.ts'
import { planTurn, worthOf, type TurnPlan } from './sweep.ts'

/** A game in play, as best play sees it. */
export interface Appraisal {
  /** By player: the win chance, or for a player alone minus the turns still to take. */
  worths: number[]
  /** Absent before a turn's first throw. */
  best: Choice | undefined
  /** The worth of the worst choice. */
  worst: number
  plan: TurnPlan
}

export function appraise(rules: RuleSet, game: Game, solution: Solution | null): Appraisal {
  const standing = standingOf(game)
  const keeps = keepsOf(rules, game)
  const furthest = (keeps[0]?.hand ?? 0) + optionTreeOf(rules).longestHold
  const plan = planTurn(rules, stakesOf(rules, standing, solution), toSteps(game.hand), furthest)
  const ranked = rankChoices(plan, keeps)
  const [best] = ranked
  const worst = ranked.at(-1)?.worth ?? 0
  if (game.scores.length === 1) {
    const worth = best?.worth ?? -turnsAlone(rules, solution)(standing.scores[0] ?? 0)
    return { worths: [worth], best, worst, plan }
  }

  // What the dice have done for the mover so far comes from the others in proportion.
  const [atStart = 0, ...others] = chancesOf(rules, standing, solution)
  const own = best?.worth ?? atStart
  const rest = others.reduce((sum, chance) => sum + chance, 0)
  const shares = others.map((chance) => (1 - own) * (rest > 0 ? chance / rest : 1 / others.length))
  const order = orderOfPlay(game)
  const worths = game.scores.map((_, player) => [own, ...shares][order.indexOf(player)] ?? 0)
  return { worths, best, worst, plan }
}

/** How widely the worth of a throw scatters around its mean. */
function throwVariance(rules: RuleSet, plan: TurnPlan, hand: number, diceLeft: number): number {
  const { bust, win, offers } = oddsOf(rules, diceLeft)
  const mean = plan.roll(hand, diceLeft)
  let variance = bust * (plan.stakes.bust - mean) ** 2 + win * (plan.stakes.win - mean) ** 2
  for (const { chance, options } of offers) {
    const worths = options.map((option) => worthOf(plan, hand + option.steps, option.diceLeft))
    variance += chance * (Math.max(...worths) - mean) ** 2
  }
  return variance
}

/** What a roll or a bank gave away against the best choice, and the variance of its throw. */
export function weighMove(
  rules: RuleSet,
  game: Game,
  { plan, best }: Appraisal,
  move: Move,
): { cost: number; variance: number } {
  const held = judgeHold(rules, game, move.hold)
  if (!held || !best) return { cost: 0, variance: throwVariance(rules, plan, 0, 0) }
  const hand = toSteps(held.hand)
  if (move.type === 'bank') {
    const banked = move.points > 0 ? plan.bank(hand, held.diceLeft) : plan.stakes.bust
    return { cost: Math.max(best.worth - banked, 0), variance: 0 }
  }
  return {
    cost: Math.max(best.worth - plan.roll(hand, held.diceLeft), 0),
    variance: throwVariance(rules, plan, hand, held.diceLeft),
  }
}
