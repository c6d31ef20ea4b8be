// These work from a game as it is pushed. `out` are the players who have left.
import { hasFinalRound } from './basics.ts'
import { nextBustCost } from './penalties.ts'
import type { RuleSet } from './rule-fields.ts'
import { scoreOf, type Turn } from './turn.ts'

/** What everyone at the table can see of a game. A `Game` and a pushed game both fit. */
export interface VisibleGame extends Turn {
  /** The player who set off the final round. */
  closer?: number | null
  busts?: readonly number[]
  starter?: number
}

/** The players still in the game, in order of play from the mover. */
export function orderOfPlay({ scores, turn }: Turn, out: readonly number[]): number[] {
  return scores
    .map((_, place) => (turn + place) % scores.length)
    .filter((player) => !out.includes(player))
}

/** In a final round, the players who have a turn after this one, in order. Otherwise null. */
export function lastTurnsAfter(
  rules: RuleSet,
  game: VisibleGame,
  out: readonly number[],
): number[] | null {
  const { closer = null, starter = 0, scores, turn } = game
  if (closer === null) return null
  const placeOf = (player: number) => (player - turn + scores.length) % scores.length
  const end = placeOf(rules.equalTurns ? starter : closer) || scores.length
  return orderOfPlay(game, out).filter((player) => player !== turn && placeOf(player) < end)
}

/** In a final round, the highest score of the mover's rivals who are still in. Otherwise null. */
export function scoreToBeat(game: VisibleGame, out: readonly number[]): number | null {
  if ((game.closer ?? null) === null) return null
  const rivals = orderOfPlay(game, out).filter((player) => player !== game.turn)
  return Math.max(0, ...rivals.map((player) => game.scores[player] ?? 0))
}

/** Whether banking `points` wins at once, or loses whatever the dice do next. Null if neither. */
export function bankVerdict(
  rules: RuleSet,
  game: VisibleGame,
  out: readonly number[],
  points: number,
): 'wins' | 'loses' | null {
  const score = scoreOf(game) + points
  const toBeat = scoreToBeat(game, out)
  if (toBeat === null) {
    if (score < rules.target) return null
    const chasers = lastTurnsAfter(rules, { ...game, closer: game.turn }, out)
    return hasFinalRound(rules) && chasers?.length ? null : 'wins'
  }
  const toCome = lastTurnsAfter(rules, game, out) ?? []
  if (score > toBeat) return toCome.length === 0 ? 'wins' : null
  // A rival with a turn to come may yet pay a penalty. A tie goes to whoever got there first.
  const staysAhead = (rival: number) => {
    const fall = toCome.includes(rival) ? nextBustCost(rules, game, rival).blank : 0
    const lowest = (game.scores[rival] ?? 0) - fall
    return lowest > score || (lowest === score && fall === 0 && points > 0)
  }
  return orderOfPlay(game, out).some((player) => player !== game.turn && staysAhead(player))
    ? 'loses'
    : null
}
