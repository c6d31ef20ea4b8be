import { replay, type GameRecord } from '@tenk/rules'
import { appraise, judgeMove } from './appraise.ts'
import type { Solution } from './solution.ts'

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
}

/**
 * What is kept of each player's game once its record is gone. Only people's own moves outside
 * `unjudged` are appraised, so this costs less than a review.
 */
export function gameFigures(
  record: GameRecord,
  solution: Solution | null,
  unjudged: MoveSpan[],
): PlayerFigures[] {
  const { rules, players } = record
  const figures = players.map(() => ({ turns: 0, bestTurn: 0, choices: 0, bestChoices: 0 }))
  for (const [index, { move, outcome, before }] of replay(record).moves.entries()) {
    const own = figures[outcome.player]
    if (!own || (move.type !== 'roll' && move.type !== 'bank')) continue
    if (outcome.turnEnded) own.turns++
    if (move.type === 'bank') own.bestTurn = Math.max(own.bestTurn, outcome.points)

    // Until a latecomer is dealt in, a player alone has nobody to lose to.
    const weighed = players.length === 1 || before.scores.length > 1
    const helped =
      move.by !== 'person' || unjudged.some(([from, to]) => from <= index && index < to)
    if (!weighed || helped) continue
    const { real, asGood } = judgeMove(rules, before, appraise(rules, before, solution), outcome)
    if (real) own.choices++
    if (real && asGood) own.bestChoices++
  }
  return figures
}
