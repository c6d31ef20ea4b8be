import { countsForSkill } from '@tenk/protocol'
import { choicesOf, replay, type Choice, type GameRecord, type RuleSet } from '@tenk/rules'
import { judgeMove } from './appraise.ts'
import { habitOf } from './habit.ts'
import type { TurnPlan } from './plan.ts'
import { planFor, rankChoices } from './ranking.ts'
import type { GameCosts } from './skill.ts'
import { solvesExactly, type Solution } from './solution.ts'
import { standingOf } from './standing.ts'
import { toSteps } from './steps.ts'
import { turnGraphOf } from './turn-graph.ts'
import { payoffsOf } from './win-chances.ts'

/** The moves from the first index up to, but not including, the second. */
export type MoveSpan = [from: number, to: number]

export interface PlayerFigures {
  /** Those played to their end. */
  turns: number
  /** The most that one bank added to the score. */
  bestTurn: number
  /** Real choices, as the review counts them, and how many of them were as good as the best. */
  choices: number
  bestChoices: number
  /** Absent unless the game counts for their skill. */
  costs?: GameCosts
}

const largestHand = (choices: Choice[]) => Math.max(...choices.map(({ hand }) => toSteps(hand)))

/** The largest hand that a plan still answers for later in its turn. */
const reachOf = (rules: RuleSet, { payoffs }: TurnPlan, choices: Choice[]) =>
  payoffs.handsOn ? -1 : largestHand(choices) + turnGraphOf(rules).longestHold

/**
 * What is kept of each player's game once its record is gone. Only people's own moves, made without
 * advice, are appraised, so this costs less than a review. Those in `unjudged` are left out of accuracy.
 */
export function gameFigures(
  record: GameRecord,
  solution: Solution | null,
  unjudged: MoveSpan[],
): PlayerFigures[] {
  const { rules, players } = record
  const exact = solution !== null && solvesExactly(rules, players.length)
  const figures = players.map((_, player): PlayerFigures => ({
    ...{ turns: 0, bestTurn: 0, choices: 0, bestChoices: 0 },
    ...(exact && countsForSkill(record, player) && { costs: { givenAway: 0, habits: {} } }),
  }))
  // A plan is most of the work, and holds until the turn ends or someone comes or goes.
  let plan: TurnPlan | undefined
  let reach = -1
  for (const [index, { move, outcome, before }] of replay(record).moves.entries()) {
    const own = figures[outcome.player]
    const played = move.type === 'roll' || move.type === 'bank'
    if (!played || before.dice.length === 0) plan = undefined
    if (!own || !played) continue
    if (outcome.turnEnded) own.turns++
    if (move.type === 'bank') own.bestTurn = Math.max(own.bestTurn, outcome.points)

    // Until a latecomer is dealt in, a player alone has nobody to lose to.
    const weighed = players.length === 1 || before.scores.length > 1
    const helped =
      move.by !== 'person' ||
      move.advised ||
      unjudged.some(([from, to]) => from <= index && index < to)
    if (!weighed || (helped && !own.costs)) continue
    const choices = choicesOf(rules, before)
    if (!choices.some(({ hold, takeOver }) => hold.length > 0 || takeOver)) continue
    if (!plan || largestHand(choices) > reach) {
      plan = planFor(rules, payoffsOf(rules, standingOf(rules, before), solution), choices, true)
      reach = reachOf(rules, plan, choices)
    }
    const ranked = rankChoices(rules, plan, choices)
    const { real, asGood, cost, made } = judgeMove(rules, before, { plan, ranked }, outcome)
    if (real && !helped) own.choices++
    if (real && !helped && asGood) own.bestChoices++

    const habit = cost > 0 && made && habitOf(ranked[0] ?? made, made)
    if (!own.costs || !habit) continue
    own.costs.givenAway += cost
    own.costs.habits[habit] = (own.costs.habits[habit] ?? 0) + cost
  }
  return figures
}
