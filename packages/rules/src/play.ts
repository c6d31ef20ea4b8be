import { choiceFor } from './choices.ts'
import { factsOf, type Findings, type Outcome } from './facts.ts'
import { addToScore, finish, passTurn, stillPlaying, type Game } from './game.ts'
import type { RuleSet } from './rule-fields.ts'
import { MAX_PLAYERS } from './rule-set.ts'
import { isBust, isWinningThrow, positionsInPlay } from './throws.ts'
import { scoreOf, type BankRefusal } from './turn.ts'

export type Action =
  | { type: 'roll' | 'bank'; hold: readonly number[] }
  | { type: 'quit'; player: number }
  | { type: 'join'; bot?: boolean }
  | { type: 'end' }

export type PlayRefusal = 'wrong_phase' | 'not_seated' | 'room_full' | 'illegal_hold' | BankRefusal
export type Played = { ok: true; game: Game; outcome: Outcome } | { ok: false; code: PlayRefusal }

/** The faces of the game's throw number `n`, from 0. */
export type Thrower = (n: number, count: number) => number[]

const refuse = (code: PlayRefusal): Played => ({ ok: false, code })
const lost = (hand: number) => (hand === 0 ? 0 : -hand)

type Details = Findings & Partial<Pick<Outcome, 'player' | 'hold' | 'thrown' | 'dice' | 'points'>>

function played(before: Game, game: Game, type: Action['type'], what: Details): Played {
  const { player = before.turn, hold = [], thrown = [], dice = [...before.dice], points = 0 } = what
  const facts = factsOf(game.over ? { ...what, turnEnded: true } : what)
  return { ok: true, game, outcome: { player, type, hold, thrown, dice, points, ...facts } }
}

function roll(rules: RuleSet, game: Game, positions: readonly number[], thrower: Thrower): Played {
  const choice = choiceFor(rules, game, positions)
  if (!choice?.mayRoll) return refuse('illegal_hold')

  const { hold, hand, diceLeft } = choice
  const waiting = diceLeft === 0 ? [] : [...game.waiting, ...hold].sort()
  const thrownAt = positionsInPlay(rules.dice, waiting)
  const thrown = thrower(game.throws, thrownAt.length)
  const dice = [...game.dice]
  thrownAt.forEach((at, index) => (dice[at] = thrown[index] ?? 0))

  const next = { ...game, hand, dice, waiting, throws: game.throws + 1 }
  const what = { hold, thrown, dice, thrownAt, hotDice: hold.length > 0 && diceLeft === 0 }
  if (isWinningThrow(rules, thrown)) {
    return played(game, finish(next, game.turn), 'roll', { ...what, winningThrow: true })
  }
  if (!isBust(rules, thrown)) return played(game, next, 'roll', what)
  const bust = { ...what, points: lost(hand), bust: true, turnEnded: true }
  return played(game, passTurn(next), 'roll', bust)
}

function bank(rules: RuleSet, game: Game, positions: readonly number[]): Played {
  const choice = positions.length > 0 && choiceFor(rules, game, positions)
  if (!choice) return refuse('illegal_hold')
  const { hold, hand, bank: points } = choice
  if (typeof points === 'string') return refuse(points)
  const after = points === 0 ? passTurn(game) : addToScore(rules, game, points)
  return played(game, after, 'bank', {
    hold,
    points: points || lost(hand),
    onBoard: points > 0 && scoreOf(game) === 0,
    finalRound: after.closer !== game.closer && !after.over,
    turnEnded: true,
  })
}

function quit(game: Game, player: number): Played {
  if (!stillPlaying(game).includes(player)) return refuse('not_seated')
  const without = { ...game, out: [...game.out, player] }
  const left = stillPlaying(without)
  const toMove = player === game.turn
  const what = { player, points: toMove ? lost(game.hand) : 0, turnEnded: toMove }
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
      return roll(rules, game, action.hold, thrower)
    case 'bank':
      return bank(rules, game, action.hold)
    case 'quit':
      return quit(game, action.player)
    case 'join':
      return join(game, action.bot ?? false)
    case 'end':
      return played(game, finish(game, null), 'end', { points: lost(game.hand) })
  }
}
