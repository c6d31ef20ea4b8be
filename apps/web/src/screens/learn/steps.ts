import { PRESETS } from '@tenk/rules'

/** The rules that a newcomer's first table has. */
export const RULES = PRESETS.classic

interface Step {
  name: 'first' | 'hold' | 'bust' | 'triple' | 'hotDice' | 'bank' | 'onBoard' | 'choose'
  /** The move that it teaches, with all the dice that score held. Any move will do, if absent. */
  move?: 'roll' | 'bank'
  /** What a roll brings. One of fewer dice takes the first faces. */
  throws: number[]
}

export const STEPS: Step[] = [
  { name: 'first', move: 'roll', throws: [3, 1, 4, 5, 3] },
  { name: 'hold', move: 'roll', throws: [2, 6, 4] },
  { name: 'bust', move: 'roll', throws: [4, 2, 4, 4, 6] },
  { name: 'triple', move: 'roll', throws: [1, 5] },
  { name: 'hotDice', move: 'roll', throws: [3, 3, 2, 3, 4] },
  { name: 'bank', move: 'bank', throws: [] },
  { name: 'onBoard', move: 'roll', throws: [4, 1, 2, 1, 6] },
  { name: 'choose', throws: [1, 3, 4, 6] },
]

/** For whoever rolls a second time in the last step. Luck runs out. */
export const LAST_THROW = [2, 3, 4, 6, 6]
