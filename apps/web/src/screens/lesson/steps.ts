// The lesson's set throws. Each scores the same under all rules, so any rules can be taught.
import type { Outcome, RuleSet, Turn } from '@tenk/rules'
import { allThatScore } from '../../board/picking.ts'

export interface Step {
  name: StepName
  /** From 1 to `STEP_COUNT`. */
  place: number
  /** The move that it teaches, with all the dice that score kept. Any move will do, if absent. */
  move?: 'roll' | 'bank'
  /** What a roll brings. One of fewer dice takes the first faces. */
  throws: number[]
}

const OPENING = [
  { name: 'first', throws: [3, 1, 4, 5, 3, 4] },
  { name: 'keep', throws: [2, 6, 4, 3] },
  { name: 'bust', throws: [4, 2, 4, 4, 6, 3] },
  { name: 'triple', throws: [1, 5, 5] },
  { name: 'hotDice', throws: [3, 3, 2, 3, 4, 6] },
] as const

type StepName = (typeof OPENING)[number]['name'] | 'more' | 'bank' | 'banked' | 'choose' | 'again'

export const STEP_COUNT = 8

/** What comes after these moves. Null once the lesson is over. */
export function stepAfter(rules: RuleSet, turn: Turn, outcomes: readonly Outcome[]): Step | null {
  const set = OPENING[outcomes.length]
  if (set) return { ...set, throws: [...set.throws], place: outcomes.length + 1, move: 'roll' }

  const later = outcomes.slice(OPENING.length)
  const ended = later.findIndex(({ turnEnded }) => turnEnded)
  const all = allThatScore(rules, turn)
  const mayBank = typeof all?.bank === 'number' && all.bank > 0
  if (ended < 0) {
    if (mayBank) return { name: 'bank', place: 6, move: 'bank', throws: [] }
    const throws = all?.diceLeft === 0 ? [6, 6, 2, 6, 4, 3] : [1, 2, 6]
    return { name: 'more', place: 6, move: 'roll', throws }
  }

  // A very short game may be won, or overshot, by the first turn that counts.
  if (turn.scores[0] === 0) return null
  const lastTurn = later.slice(ended + 1)
  if (lastTurn.length === 0)
    return { name: 'banked', place: 7, move: 'roll', throws: [4, 1, 2, 1, 6, 6] }
  if (lastTurn.some(({ turnEnded }) => turnEnded)) return null
  // For whoever rolls a second time, luck runs out.
  const isFirst = lastTurn.length === 1
  const throws = isFirst ? [1, 3, 4, 6, 6] : [2, 3, 4, 6, 6]
  return { name: !mayBank ? 'more' : isFirst ? 'choose' : 'again', place: 8, throws }
}
