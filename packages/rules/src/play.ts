import { MAX_PLAYERS } from './basics.ts'
import { choiceMade, hasHold, type Choice } from './choices.ts'
import { factsOf, type Findings, type Outcome } from './facts.ts'
import {
  endWithBank,
  endWithBust,
  finish,
  leavesOffer,
  passTurn,
  starterOf,
  stillPlaying,
  withoutHand,
  type Game,
} from './game.ts'
import type { RuleSet } from './rule-fields.ts'
import { isBlank, isBust, isWinningThrow, positionsInPlay } from './throws.ts'
import { scoreOf, type BankRefusal } from './turn.ts'

export type Action =
  | { type: 'roll' | 'bank'; hold: readonly number[]; takeOver?: boolean }
  | { type: 'quit'; player: number }
  | { type: 'join'; bot?: boolean; headStart?: number }
  | { type: 'end' }

export type PlayRefusal = 'wrong_phase' | 'not_seated' | 'room_full' | 'illegal_hold' | BankRefusal
export type Played = { ok: true; game: Game; outcome: Outcome } | { ok: false; code: PlayRefusal }

/** The faces of the game's throw number `n`, from 0. */
export type Thrower = (n: number, count: number) => number[]

const refuse = (code: PlayRefusal): Played => ({ ok: false, code })
const lost = (hand: number) => (hand === 0 ? 0 : -hand)

type Details = Findings & Partial<Omit<Outcome, keyof Findings | 'type'>>

function withNextPlace(game: Game, { type, turnEnded }: Outcome): Game {
  const { place } = game
  if (!place) return game
  if (turnEnded) return { ...game, place: { turn: place.turn + 1, throw: 0 } }
  return type === 'roll' ? { ...game, place: { ...place, throw: place.throw + 1 } } : game
}

function played(before: Game, game: Game, type: Action['type'], what: Details): Played {
  const { player = before.turn, hold = [], thrown = [], dice = [...before.dice], points = 0 } = what
  const outcome: Outcome = { player, type, hold, thrown, dice, points }
  if (what.takeOver) outcome.takeOver = true
  if (what.penalty) outcome.penalty = what.penalty
  Object.assign(outcome, factsOf(game.over ? { ...what, turnEnded: true } : what))
  return { ok: true, game: withNextPlace(game, outcome), outcome }
}

/** The positions that wait after a choice. */
function waitingAfter(game: Game, { hold, diceLeft, takeOver }: Choice): readonly number[] {
  if (takeOver && game.offer) return game.offer.waiting
  return diceLeft === 0 ? [] : [...game.waiting, ...hold].sort()
}

function roll(rules: RuleSet, game: Game, choice: Choice, thrower: Thrower): Played {
  if (!choice.mayRoll) return refuse('illegal_hold')
  const { hold, hand, diceLeft, set, takeOver } = choice
  const waiting = waitingAfter(game, choice)
  const thrownAt = positionsInPlay(rules.dice, waiting)
  const thrown = thrower(game.throws, thrownAt.length)
  const dice = [...(game.offer?.faces ?? game.dice)]
  thrownAt.forEach((at, index) => (dice[at] = thrown[index] ?? 0))

  const next = { ...withoutHand(game), hand, dice, waiting, throws: game.throws + 1 }
  if (set) next.set = set
  const hotDice = hold.length > 0 && diceLeft === 0
  const what = { hold, thrown, dice, takeOver, thrownAt, hotDice }
  if (isWinningThrow(rules, thrown)) {
    return played(game, finish(next, game.turn), 'roll', { ...what, winningThrow: true })
  }
  if (hasHold(rules, next)) return played(game, next, 'roll', what)

  const blank = Boolean(rules.blankPenalty) && isBlank(rules, thrown)
  const after = endWithBust(rules, next, blank)
  return played(game, after, 'roll', {
    points: lost(hand),
    penalty: scoreOf(game) - (after.scores[game.turn] ?? 0),
    bust: true,
    blank,
    overshot: rules.exactFinish && !isBust(rules, thrown, set),
    turnEnded: true,
    // Last, because V8 is slow to add fields to a copy.
    ...what,
  })
}

function bank(rules: RuleSet, game: Game, choice: Choice): Played {
  const { hold, hand, diceLeft, bank: points } = choice
  if (hold.length === 0) return refuse('illegal_hold')
  if (typeof points === 'string') return refuse(points)
  let after = endWithBank(rules, game, points)
  if (leavesOffer(rules, game, after, points)) {
    const waiting = waitingAfter(game, choice)
    after = { ...after, offer: { hand, dice: diceLeft || rules.dice, waiting, faces: game.dice } }
  }
  return played(game, after, 'bank', {
    hold,
    points: points || lost(hand),
    onBoard: points > 0 && scoreOf(game) === 0,
    finalRound: after.closer !== game.closer && !after.over,
    turnEnded: true,
  })
}

function quit(rules: RuleSet, game: Game, player: number): Played {
  if (!stillPlaying(game).includes(player)) return refuse('not_seated')
  const without = { ...game, out: [...game.out, player] }
  const left = stillPlaying(without)
  const toMove = player === game.turn
  const what = { player, points: toMove ? lost(game.hand) : 0, turnEnded: toMove }
  if (left.every((each) => game.bots.includes(each))) {
    return played(game, finish(without, null), 'quit', what)
  }
  if (left.length === 1) return played(game, finish(without, left[0] ?? null), 'quit', what)
  return played(game, toMove ? passTurn(rules, without) : without, 'quit', what)
}

function join(game: Game, bot: boolean, headStart: number): Played {
  const player = game.scores.length
  if (game.closer !== null) return refuse('wrong_phase')
  if (player >= MAX_PLAYERS) return refuse('room_full')
  const joined = {
    ...game,
    scores: [...game.scores, headStart],
    reached: [...game.reached, player],
    bots: bot ? [...game.bots, player] : game.bots,
  }
  return played(game, joined, 'join', { player })
}

/** The whole game as a pure reducer. `roll` and `bank` act for the player to move. */
export function play(rules: RuleSet, before: Game, action: Action, thrower: Thrower): Played {
  if (before.over) return refuse('wrong_phase')
  const game = rules.equalTurns ? { ...before, starter: starterOf(before) } : before
  switch (action.type) {
    case 'roll':
    case 'bank': {
      const choice = choiceMade(rules, game, action)
      if (!choice) return refuse('illegal_hold')
      return action.type === 'roll' ? roll(rules, game, choice, thrower) : bank(rules, game, choice)
    }
    case 'quit':
      return quit(rules, game, action.player)
    case 'join':
      return join(game, action.bot ?? false, action.headStart ?? 0)
    case 'end':
      return played(game, finish(game, null), 'end', { points: lost(game.hand) })
  }
}
