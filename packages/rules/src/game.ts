import type { RuleSet } from './rule-fields.ts'
import type { Turn } from './turn.ts'

/** A game between moves. A player is an index into `scores`. */
export interface Game extends Turn {
  /** Players that are bots, which never play on alone. */
  bots: readonly number[]
  /** Players who quit or were removed. */
  out: readonly number[]
  /** Players in the order in which they reached their present scores, to break a tie. */
  reached: readonly number[]
  /** The player who set off the final round. */
  closer: number | null
  /** How many throws there have been, which is the number of the next one. */
  throws: number
  over: boolean
  winner: number | null
}

export function newGame(players: number, starter = 0, bots: readonly number[] = []): Game {
  return {
    turn: starter,
    scores: Array.from({ length: players }, () => 0),
    hand: 0,
    dice: [],
    waiting: [],
    bots,
    out: [],
    reached: Array.from({ length: players }, (_, place) => (starter + place) % players),
    closer: null,
    throws: 0,
    over: false,
    winner: null,
  }
}

export function stillPlaying(game: Game): number[] {
  return game.reached.filter((player) => !game.out.includes(player))
}

export function finish(game: Game, winner: number | null): Game {
  return { ...game, hand: 0, over: true, winner }
}

function leader(game: Game): number {
  const score = (player: number) => game.scores[player] ?? 0
  return stillPlaying(game).reduce((best, player) => (score(player) > score(best) ? player : best))
}

/** Gives the dice to the next player, or ends a final round that has come full circle. */
export function passTurn(game: Game): Game {
  const cleared = { ...game, hand: 0, dice: [], waiting: [] }
  let turn = game.turn
  do {
    turn = (turn + 1) % game.scores.length
    if (turn === game.closer) return finish(cleared, leader(game))
  } while (game.out.includes(turn))
  return { ...cleared, turn }
}

/** Adds a banked hand to the mover's score, and ends the turn. */
export function addToScore(rules: RuleSet, game: Game, points: number): Game {
  const { turn } = game
  const score = (game.scores[turn] ?? 0) + points
  const banked = {
    ...game,
    scores: game.scores.map((old, player) => (player === turn ? score : old)),
    reached: [...game.reached.filter((player) => player !== turn), turn],
  }
  if (score < rules.target || game.closer !== null) return passTurn(banked)
  if (rules.finalRound) return passTurn({ ...banked, closer: turn })
  return finish({ ...banked, dice: [], waiting: [] }, turn)
}
