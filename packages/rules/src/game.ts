import { hasFinalRound } from './basics.ts'
import { afterBust } from './penalties.ts'
import type { RuleSet } from './rule-fields.ts'
import { handLimit, scoreOf, type Offer, type Turn } from './turn.ts'

/** The number of a turn, and of a throw within it, both from 0. */
export interface ThrowPlace {
  turn: number
  throw: number
}

/**
 * A game between moves. A player is an index into `scores`. The optional fields appear only under
 * their rules, and a set or an offer that is gone becomes null, so that a stored change can say so.
 */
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
  /** Busts in a row by player, under `bustPenalty`. A player without an entry has none. */
  busts?: readonly number[]
  /** The player who threw first, under `equalTurns`. Read it with `starterOf`. */
  starter?: number
  offer?: Required<Offer> | null
  /** In a daily game: where its next throw comes. */
  place?: ThrowPlace
}

/** A head start is a score like any other, so its player is on the board and needs no opening. */
export function newGame(
  players: number,
  starter = 0,
  bots: readonly number[] = [],
  headStarts: readonly number[] = [],
): Game {
  return {
    turn: starter,
    scores: Array.from({ length: players }, (_, player) => headStarts[player] ?? 0),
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

/** The first move writes `starter` down. Until then, `reached` still begins with that player. */
export const starterOf = (game: Game) => game.starter ?? game.reached[0] ?? 0

const bustsOf = ({ scores, busts }: Game) => scores.map((_, player) => busts?.[player] ?? 0)

/** The fields that a pushed game has only under their rules, and only when there is one. */
export function houseRuleFields(rules: RuleSet, game: Game) {
  const { set, offer } = game
  return {
    ...(rules.bustPenalty ? { busts: bustsOf(game) } : {}),
    ...(rules.equalTurns ? { starter: starterOf(game) } : {}),
    ...(set ? { set } : {}),
    ...(offer ? { offer: { ...offer, waiting: [...offer.waiting], faces: [...offer.faces] } } : {}),
  }
}

/** Drops the hand, with any set or offer. */
export function withoutHand(game: Game): Game {
  return { ...game, hand: 0, ...(game.set && { set: null }), ...(game.offer && { offer: null }) }
}

export function finish(game: Game, winner: number | null): Game {
  return { ...withoutHand(game), over: true, winner }
}

function leader(game: Game): number {
  const score = (player: number) => game.scores[player] ?? 0
  return stillPlaying(game).reduce((best, player) => (score(player) > score(best) ? player : best))
}

/** Gives the dice to the next player, or ends a final round in which everyone has had their turn. */
export function passTurn(rules: RuleSet, game: Game): Game {
  const cleared = { ...withoutHand(game), dice: [], waiting: [] }
  const end = game.closer !== null && rules.equalTurns ? starterOf(game) : game.closer
  let turn = game.turn
  do {
    turn = (turn + 1) % game.scores.length
    if (turn === end) return finish(cleared, leader(game))
  } while (game.out.includes(turn))
  return { ...cleared, turn }
}

/** Sets the mover's score and busts in a row. */
function withScore(rules: RuleSet, game: Game, score: number, busts: number): Game {
  const { turn } = game
  const own = (values: readonly number[], value: number) =>
    values.map((old, player) => (player === turn ? value : old))
  const counted = rules.bustPenalty ? { ...game, busts: own(bustsOf(game), busts) } : game
  if (score === scoreOf(game)) return counted
  const reached = [...game.reached.filter((player) => player !== turn), turn]
  return { ...counted, scores: own(game.scores, score), reached }
}

/** Takes any penalty off the mover's score, and ends the turn. */
export function endWithBust(rules: RuleSet, game: Game, blank: boolean): Game {
  const { score, busts } = afterBust(rules, scoreOf(game), game.busts?.[game.turn] ?? 0, blank)
  return passTurn(rules, withScore(rules, game, score, busts))
}

/** Adds a banked hand to the mover's score, and ends the turn. */
export function endWithBank(rules: RuleSet, game: Game, points: number): Game {
  const score = scoreOf(game) + points
  const banked = withScore(rules, game, score, 0)
  if (score < rules.target || game.closer !== null) return passTurn(rules, banked)
  if (hasFinalRound(rules)) return passTurn(rules, { ...banked, closer: game.turn })
  return finish({ ...banked, dice: [], waiting: [] }, game.turn)
}

/** Whether another player's bank of `hand` is offered to a player on `score` whose turn is next. */
export function isOffered(rules: RuleSet, score: number, hand: number): boolean {
  return rules.takeOver === true && hand > 0 && score > 0 && hand < handLimit(rules, score)
}

/** Whether the bank of `hand` that led from `before` to `after` is offered to the next player. */
export function leavesOffer(rules: RuleSet, before: Game, after: Game, hand: number): boolean {
  return !after.over && after.turn !== before.turn && isOffered(rules, scoreOf(after), hand)
}
