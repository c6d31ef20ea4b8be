import {
  afterBust,
  hasFinalRound,
  lastTurnsAfter,
  orderOfPlay,
  starterOf,
  type Game,
  type RuleSet,
} from '@tenk/rules'
import { toPoints, toSteps } from './steps.ts'

/** All that bears on a turn besides its dice. Lists are in order of play from the mover. */
export interface Standing {
  /** In steps, of those still playing. */
  scores: readonly number[]
  /** Busts in a row. A player without an entry has none. */
  busts: readonly number[]
  /** The place of the player who begins each round. It matters only under equal turns. */
  starter: number
  /** In a final round, how many players have a turn after this one; otherwise null. */
  turnsLeft: number | null
}

export function standingOf(rules: RuleSet, game: Game): Standing {
  const order = orderOfPlay(game, game.out)
  const [first = 0] = orderOfPlay({ ...game, turn: starterOf(game) }, game.out)
  return {
    scores: order.map((player) => toSteps(game.scores[player] ?? 0)),
    busts: order.map((player) => game.busts?.[player] ?? 0),
    starter: order.indexOf(first),
    turnsLeft: lastTurnsAfter(rules, game, game.out)?.length ?? null,
  }
}

/** How many players would have a last turn, if the mover now set off a final round. */
export function lastTurnsIfClosing(
  rules: RuleSet,
  { scores, starter }: Omit<Standing, 'turnsLeft'>,
) {
  const game = { turn: 0, closer: 0, scores, starter, hand: 0, dice: [], waiting: [] }
  return hasFinalRound(rules) ? (lastTurnsAfter(rules, game, [])?.length ?? 0) : 0
}

/** From scores in points. Where they show a game that would be over, it is one step short of that. */
export function standingAt(
  rules: RuleSet,
  points: readonly number[],
  known: { turnsLeft?: number; busts?: readonly number[]; starter?: number } = {},
): Standing {
  const { turnsLeft, busts = [], starter = 0 } = known
  const standing = { scores: points.map(toSteps), busts, starter }
  const { scores } = standing
  const goal = toSteps(rules.target)
  // Those with a turn to come are short of the target, and the closer sits after them.
  const closer = scores.slice(1).findIndex((score) => score >= goal)
  if (hasFinalRound(rules) && scores.length > 1 && (turnsLeft !== undefined || closer >= 0)) {
    const shown = Math.min(closer, lastTurnsIfClosing(rules, standing))
    return { ...standing, turnsLeft: Math.min(turnsLeft ?? shown, scores.length - 1) }
  }
  return { ...standing, scores: scores.map((score) => Math.min(score, goal - 1)), turnsLeft: null }
}

/** The score in steps, and the busts in a row, that a bust leaves. */
export function busted(rules: RuleSet, score: number, busts: number, blank: boolean) {
  const after = afterBust(rules, toPoints(score), busts, blank)
  return [toSteps(after.score), after.busts] as const
}
