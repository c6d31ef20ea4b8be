import { lastTurnsAfter, orderOfPlay, type Game, type RuleSet } from '@tenk/rules'
import { toSteps } from './steps.ts'

/** All that bears on a turn besides its dice. */
export interface Standing {
  /** In steps and in order of play from the mover, of those still playing. */
  scores: readonly number[]
  /** In a final round, how many players have a turn after this one; otherwise null. */
  turnsLeft: number | null
}

export function standingOf(rules: RuleSet, game: Game): Standing {
  return {
    scores: orderOfPlay(game, game.out).map((player) => toSteps(game.scores[player] ?? 0)),
    turnsLeft: lastTurnsAfter(rules, game, game.out)?.length ?? null,
  }
}

/** From scores in points. Where they show a game that would be over, it is one step short of that. */
export function standingAt(
  rules: RuleSet,
  points: readonly number[],
  turnsLeft?: number,
): Standing {
  const scores = points.map(toSteps)
  const goal = toSteps(rules.target)
  // Those with a turn to come are short of the target, and the closer sits just after them.
  const closer = scores.slice(1).findIndex((score) => score >= goal)
  if (rules.finalRound && scores.length > 1 && (turnsLeft !== undefined || closer >= 0)) {
    return { scores, turnsLeft: Math.min(turnsLeft ?? closer, scores.length - 1) }
  }
  return { scores: scores.map((score) => Math.min(score, goal - 1)), turnsLeft: null }
}
