import type { AdviceRequest, GameView } from '@tenk/protocol'
import { facesAt, positionsInPlay, type RuleSet } from '@tenk/rules'

/** The position as the server's advice wants it. `out` are the players who have left. */
export function positionOf(rules: RuleSet, game: GameView, out: number[]): AdviceRequest {
  const order = game.scores.map((_, place) => (game.turn + place) % game.scores.length)
  const playing = (players: number[]) => players.filter((player) => !out.includes(player))
  const { closer } = game
  return {
    rules,
    scores: playing(order).map((player) => game.scores[player] ?? 0),
    hand: game.hand,
    dice: facesAt(game.dice, positionsInPlay(game.dice.length, game.waiting)),
    turnsLeft:
      closer === undefined ? undefined : playing(order.slice(1, order.indexOf(closer))).length,
  }
}

/** Turns positions among the dice in play back into positions on the table. */
export function onTable(game: GameView, hold: number[]): number[] {
  return positionsInPlay(game.dice.length, game.waiting).filter((_, at) => hold.includes(at))
}
