// Typed points may be any number, but the coach counts in steps.
import { POINT_STEP, scoreOf, type Game } from '@tenk/rules'

const stepped = (points: number) => Math.floor(points / POINT_STEP) * POINT_STEP

/**
 * Rounding down keeps the steps that each player needs to reach the target. In a final round, the
 * steps that the mover needs to pass each rival are kept instead.
 */
export function steppedScores(game: Game): number[] {
  const rest = game.closer === null ? 0 : scoreOf(game) % POINT_STEP
  return game.scores.map((score) => Math.max(stepped(score - rest), 0))
}

export const isInSteps = (game: Game) =>
  game.scores.every((score, player) => score % POINT_STEP === 0 || game.out.includes(player))
