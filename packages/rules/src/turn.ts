import type { RuleSet } from './rule-fields.ts'
import { readHold } from './scoring.ts'
import { facesAt } from './throws.ts'

/** What a player can see of the turn in play. */
export interface Turn {
  /** The player to move. */
  turn: number
  scores: readonly number[]
  hand: number
  /** Faces by position; empty before a turn's first throw. */
  dice: readonly number[]
  waiting: readonly number[]
}

export type BankRefusal = 'must_roll' | 'below_opening' | 'below_minimum'

/** What a legal hold leaves the player with. */
export interface Held {
  /** The hand with this hold in it, in points. */
  hand: number
  /** 0 means that a roll throws all the dice: hot dice, or a turn's first throw. */
  diceLeft: number
}

export const scoreOf = ({ scores, turn }: Pick<Turn, 'scores' | 'turn'>) => scores[turn] ?? 0

/** Null unless these positions are distinct, in play, and all score. */
export function judgeHold(rules: RuleSet, turn: Turn, hold: readonly number[]): Held | null {
  const inPlay = (at: number) => turn.dice[at] !== undefined && !turn.waiting.includes(at)
  if (!hold.every((at, index) => inPlay(at) && hold.indexOf(at) === index)) return null
  const reading = readHold(rules, facesAt(turn.dice, hold))
  if (!reading) return null
  return {
    hand: turn.hand + reading.points,
    diceLeft: turn.dice.length - turn.waiting.length - hold.length,
  }
}

/** The points that banking adds to `score` (0 for stopping short of the opening), or why it is refused. */
export function judgeBank(rules: RuleSet, score: number, held: Held): number | BankRefusal {
  if (rules.mustRollHotDice && held.diceLeft === 0) return 'must_roll'
  if (score === 0 && held.hand < rules.opening) return rules.stopBelowOpening ? 0 : 'below_opening'
  return held.hand < rules.minimumBank ? 'below_minimum' : held.hand
}
