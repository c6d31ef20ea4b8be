import type { RuleSet } from './rule-fields.ts'

/** `bustPenalty` falls on this bust in a row. */
export const PENALTY_BUST = 3

/** A player's score and busts in a row after a bust, and the points that were really taken off. */
export function afterBust(rules: RuleSet, score: number, busts: number, blank: boolean) {
  const { bustPenalty = 0, blankPenalty = 0 } = rules
  const third = busts + 1 >= PENALTY_BUST
  const due = (third ? bustPenalty : 0) + (blank && !rules.noScore ? blankPenalty : 0)
  const penalty = Math.min(due, score)
  return { score: score - penalty, busts: bustPenalty === 0 || third ? 0 : busts + 1, penalty }
}

/** What a player's next bust would take off their score, and what it would if it were a blank. */
export function nextBustCost(
  rules: RuleSet,
  game: { scores: readonly number[]; busts?: readonly number[] },
  player: number,
): { bust: number; blank: number } {
  const cost = (blank: boolean) =>
    afterBust(rules, game.scores[player] ?? 0, game.busts?.[player] ?? 0, blank).penalty
  return { bust: cost(false), blank: cost(true) }
}
