import { costOf, isAsGood } from '@tenk/protocol'
import {
  choiceMade,
  choicesOf,
  orderOfPlay,
  type Choice,
  type Game,
  type Outcome,
  type RuleSet,
} from '@tenk/rules'
import { outlookOf, planFor, rankChoices, type Ranked } from './ranking.ts'
import type { Solution } from './solution.ts'
import { standingOf } from './standing.ts'
import { toSteps } from './steps.ts'
import type { TurnPlan } from './plan.ts'
import { turnGraphOf } from './turn-graph.ts'
import { chancesOf, payoffsOf, turnsAlone } from './win-chances.ts'

/** A game in play, as best play sees it. */
export interface Appraisal {
  /** By player: the win chance, or for a player alone minus the turns still to take. */
  worths: number[]
  /** The mover's choices, best first. */
  ranked: Ranked[]
  plan: TurnPlan
}

export function appraise(rules: RuleSet, game: Game, solution: Solution | null): Appraisal {
  const standing = standingOf(rules, game)
  const choices = choicesOf(rules, game)
  const payoffs = payoffsOf(rules, standing, solution)
  const plan = planFor(rules, payoffs, choices, true)
  const ranked = rankChoices(rules, plan, choices)
  const soFar = choices.some(({ hold, takeOver }) => hold.length > 0 || takeOver)
    ? ranked[0]?.worth
    : undefined
  if (game.scores.length === 1) {
    return {
      worths: [
        soFar ?? -turnsAlone(rules, solution)(standing.scores[0] ?? 0, standing.busts[0] ?? 0),
      ],
      ranked,
      plan,
    }
  }

  // What the dice have done for the mover so far comes from the others in proportion.
  const [atStart = 0, ...others] = chancesOf(rules, standing, solution)
  const own = soFar ?? atStart
  const rest = others.reduce((sum, chance) => sum + chance, 0)
  const shares = others.map((chance) => (1 - own) * (rest > 0 ? chance / rest : 1 / others.length))
  const order = orderOfPlay(game, game.out)
  const worths = game.scores.map((_, player) => [own, ...shares][order.indexOf(player)] ?? 0)
  return { worths, ranked, plan }
}

/** How widely the worth of the throw after a choice scatters around its mean. */
export function throwVariance(rules: RuleSet, plan: TurnPlan, choice: Choice): number {
  const { throws, columns, columnOf } = turnGraphOf(rules)
  const odds = throws[columns[columnOf(choice)]?.next ?? 0]
  if (!odds) return 0
  const from = toSteps(choice.hand)
  const mean = plan.roll(from, columnOf(choice))
  const spread = (chance: number, worth: number) => chance * (worth - mean) ** 2
  const { bust, blank, win } = plan.payoffs
  let variance =
    spread(odds.bust - odds.blank, bust) + spread(odds.blank, blank) + spread(odds.win, win)
  for (const { chance, edges } of odds.results) {
    const worths = edges.flatMap(({ steps, column }) => [
      plan.roll(from + steps, column),
      plan.bank(from + steps, column),
    ])
    const best = Math.max(...worths)
    variance += spread(chance, best === -Infinity ? bust : best)
  }
  return variance
}

/** A roll or a bank, judged as the coach would have. */
export interface Judgement {
  /** What it gave away against the best choice. */
  cost: number
  asGood: boolean
  /** The mover could have done noticeably worse than the best, or did. */
  real: boolean
  /** The move among the choices, unless it is none. */
  made?: Ranked
}

export const NO_JUDGEMENT: Judgement = { cost: 0, asGood: true, real: false }

export function judgeMove(
  rules: RuleSet,
  game: Game,
  { plan, ranked }: Pick<Appraisal, 'plan' | 'ranked'>,
  move: Outcome,
): Judgement {
  const choice = choiceMade(rules, game, move)
  const made = choice && rankChoices(rules, plan, [choice]).find(({ then }) => then === move.type)
  if (!made) return NO_JUDGEMENT
  const outlook = ({ worth }: Ranked) => outlookOf(worth, game.scores.length === 1)
  const best = outlook(ranked[0] ?? made)
  const asGood = isAsGood(outlook(made), best)
  // Stopping for no points is always there, and tempts nobody.
  const worst = ranked.findLast((each) => each.then === 'roll' || each.choice.bank !== 0) ?? made
  return {
    cost: costOf(outlook(made), best),
    asGood,
    real: !asGood || !isAsGood(outlook(worst), best),
    made,
  }
}
