import { addToScore, finish, passTurn, stillPlaying, type Game } from './game.ts'
import { MAX_PLAYERS, type RuleSet } from './rule-set.ts'
import { isBust, isWinningThrow, positionsInPlay } from './throws.ts'
import { judgeBank, judgeHold, type BankRefusal } from './turn.ts'

export type Action =
  | { type: 'roll' | 'bank'; hold: readonly number[] }
  | { type: 'quit'; player: number }
  | { type: 'join'; bot?: boolean }
  | { type: 'end' }

/** What an action did. */
export interface Outcome {
  player: number
  type: Action['type']
  hold: number[]
  /** The new faces, in position order. */
  thrown: number[]
  /** All faces by position, as the move left them. */
  dice: number[]
  /** What it added to the score, or minus the hand that it lost. */
  points: number
}

export type PlayRefusal = 'wrong_phase' | 'not_seated' | 'room_full' | 'illegal_hold' | BankRefusal
export type Played = { ok: true; game: Game; outcome: Outcome } | { ok: false; code: PlayRefusal }

/** The faces of the game's throw number `n`, from 0. */
export type Thrower = (n: number, count: number) => number[]

const refuse = (code: PlayRefusal): Played => ({ ok: false, code })
const lost = (hand: number) => (hand === 0 ? 0 : -hand)

function played(before: Game, game: Game, type: Action['type'], what: Partial<Outcome>): Played {
  const { player = before.turn, hold = [], thrown = [], dice = [...before.dice], points = 0 } = what
  return { ok: true, game, outcome: { player, type, hold, thrown, dice, points } }
}

function roll(rules: RuleSet, game: Game, hold: number[], thrower: Thrower): Played {
  const opens = game.dice.length === 0 && hold.length === 0
  const held = opens ? { hand: 0, diceLeft: 0 } : judgeHold(rules, game, hold)
  if (!held) return refuse('illegal_hold')

  const waiting = held.diceLeft === 0 ? [] : [...game.waiting, ...hold].sort()
  const positions = positionsInPlay(rules.dice, waiting)
  const thrown = thrower(game.throws, positions.length)
  const dice = [...game.dice]
  positions.forEach((at, index) => (dice[at] = thrown[index] ?? 0))

  const next = { ...game, hand: held.hand, dice, waiting, throws: game.throws + 1 }
  const what = { hold, thrown, dice }
  if (isWinningThrow(rules, thrown)) return played(game, finish(next, game.turn), 'roll', what)
  if (!isBust(rules, thrown)) return played(game, next, 'roll', what)
  return played(game, passTurn(next), 'roll', { ...what, points: lost(held.hand) })
}

function bank(rules: RuleSet, game: Game, hold: number[]): Played {
  const held = judgeHold(rules, game, hold)
  if (!held) return refuse('illegal_hold')
  const points = judgeBank(rules, game.scores[game.turn] ?? 0, held)
  if (typeof points === 'string') return refuse(points)
  if (points === 0) return played(game, passTurn(game), 'bank', { hold, points: lost(held.hand) })
  return played(game, addToScore(rules, game, points), 'bank', { hold, points })
}

function quit(game: Game, player: number): Played {
  if (!stillPlaying(game).includes(player)) return refuse('not_seated')
  const without = { ...game, out: [...game.out, player] }
  const left = stillPlaying(without)
  const toMove = player === game.turn
  const what = { player, points: toMove ? lost(game.hand) : 0 }
  if (left.every((each) => game.bots.includes(each))) {
    return played(game, finish(without, null), 'quit', what)
  }
  if (left.length === 1) return played(game, finish(without, left[0] ?? null), 'quit', what)
  return played(game, toMove ? passTurn(without) : without, 'quit', what)
}

function join(game: Game, bot: boolean): Played {
  const player = game.scores.length
  if (game.closer !== null) return refuse('wrong_phase')
  if (player >= MAX_PLAYERS) return refuse('room_full')
  const joined = {
    ...game,
    scores: [...game.scores, 0],
    reached: [...game.reached, player],
    bots: bot ? [...game.bots, player] : game.bots,
  }
  return played(game, joined, 'join', { player })
}

/** The whole game as a pure reducer. `roll` and `bank` act for the player to move. */
export function play(rules: RuleSet, game: Game, action: Action, thrower: Thrower): Played {
  if (game.over) return refuse('wrong_phase')
  switch (action.type) {
    case 'roll':
      return roll(rules, game, [...action.hold].sort(), thrower)
    case 'bank':
      return bank(rules, game, [...action.hold].sort())
    case 'quit':
      return quit(game, action.player)
    case 'join':
      return join(game, action.bot ?? false)
    case 'end':
      return played(game, finish(game, null), 'end', { points: lost(game.hand) })
  }
}
