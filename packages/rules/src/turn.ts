import type { RuleSet } from './rule-fields.ts'
import { countOf, readHold, type Reading, type WaitingSet } from './scoring.ts'
import { facesAt } from './throws.ts'

/** A banked hand that the next player may carry on with, under `takeOver`. */
export interface Offer {
  hand: number
  /** How many dice would be thrown. */
  dice: number
  /** The positions that would wait. */
  waiting: readonly number[]
  /** The faces of the dice as the banker left them. A position that is only studied has none. */
  faces?: readonly number[]
}

/** What a player can see of the turn in play. */
export interface Turn {
  /** The player to move. */
  turn: number
  scores: readonly number[]
  hand: number
  /** Faces by position; empty before a turn's first throw. */
  dice: readonly number[]
  waiting: readonly number[]
  set?: WaitingSet | null
  /** Open until the mover's first throw. */
  offer?: Offer | null
}

export type BankRefusal = 'must_roll' | 'below_opening' | 'below_minimum'

/** What a legal hold leaves the player with. */
export interface Held {
  /** The hand with this hold in it, in points. */
  hand: number
  /** 0 means that a roll throws all the dice: hot dice, or a turn's first throw. */
  diceLeft: number
  /** The set that waits after this hold. */
  set?: WaitingSet
  /** Under `confirmSets`: this hold cannot be banked. */
  unconfirmed?: true
}

export const scoreOf = ({ scores, turn }: Pick<Turn, 'scores' | 'turn'>) => scores[turn] ?? 0

/** The largest hand that a player on `score` may hold. */
export function handLimit(rules: RuleSet, score: number): number {
  return rules.exactFinish ? rules.target - score : Infinity
}

/** How the dice at these positions are read. Null unless they are distinct, in play, and all score. */
export function readingOf(rules: RuleSet, turn: Turn, hold: readonly number[]): Reading | null {
  const inPlay = (at: number) => turn.dice[at] !== undefined && !turn.waiting.includes(at)
  if (!hold.every((at, index) => inPlay(at) && hold.indexOf(at) === index)) return null
  const thrown = turn.dice.length - turn.waiting.length
  return readHold(rules, facesAt(turn.dice, hold), { thrown, set: turn.set })
}

/** By how many points these dice, which score, would pass the target of an exact finish; or 0. */
export function overshootOf(rules: RuleSet, turn: Turn, hold: readonly number[]): number {
  const reading = readingOf(rules, turn, hold)
  return reading ? Math.max(turn.hand + reading.points - handLimit(rules, scoreOf(turn)), 0) : 0
}

const tripleIn = (faces: number[]) => faces.find((face) => countOf(faces, face) >= 3)

function setAfter({ set }: Turn, faces: number[]): WaitingSet | null {
  if (set) return { face: set.face, count: set.count + countOf(faces, set.face) }
  const face = tripleIn(faces)
  return face === undefined ? null : { face, count: countOf(faces, face) }
}

const needsConfirming = (faces: number[]) =>
  tripleIn(faces) !== undefined || faces.some((face) => face !== 1 && face !== 5)

/** Null unless these positions are a legal hold. */
export function judgeHold(rules: RuleSet, turn: Turn, hold: readonly number[]): Held | null {
  const reading = readingOf(rules, turn, hold)
  if (!reading) return null
  const held: Held = {
    hand: turn.hand + reading.points,
    diceLeft: turn.dice.length - turn.waiting.length - hold.length,
  }
  if (held.hand > handLimit(rules, scoreOf(turn))) return null
  const faces = facesAt(turn.dice, hold)
  const set = rules.addToSets && held.diceLeft > 0 && setAfter(turn, faces)
  if (set) held.set = set
  if (rules.confirmSets && needsConfirming(faces)) held.unconfirmed = true
  return held
}

/** The points that banking adds to `score` (0 for stopping short of the opening), or why it is refused. */
export function judgeBank(rules: RuleSet, score: number, held: Held): number | BankRefusal {
  if (held.hand === handLimit(rules, score)) return held.hand
  if (held.unconfirmed || (rules.mustRollHotDice && held.diceLeft === 0)) return 'must_roll'
  if (score === 0 && held.hand < rules.opening) return rules.stopBelowOpening ? 0 : 'below_opening'
  return held.hand < rules.minimumBank ? 'below_minimum' : held.hand
}
