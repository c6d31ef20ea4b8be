import { isAsGood, type Advice } from '@tenk/protocol'
import { facesAt } from '@tenk/rules'
import type { PracticeMove } from '../../teaching/practice.svelte.ts'

export interface Judged {
  right: boolean
  /** The choice to set against the best, as an index into the advice. 0 if there is no other. */
  other: number
}

/** The advice lists holds of the same faces once, so a move is found by its faces. */
export function judge(
  { choices, reasons = [] }: Advice,
  dice: readonly number[],
  move: PracticeMove,
  tempting?: number,
): Judged | null {
  const facesOf = (hold: number[]) => facesAt(dice, hold).sort().join()
  const at = choices.findIndex(
    ({ hold, then, takeOver }) =>
      then === move.type && takeOver === move.takeOver && facesOf(hold) === facesOf(move.hold),
  )
  const [best, made] = [choices[0], choices[at]]
  if (!best || !made) return null
  // The first reason names the best choice's nearest rival.
  const others = reasons.map(({ other }) => JSON.stringify(other))
  const rival = Math.max(others.indexOf(others[0] ?? '', 1), 0)
  return { right: isAsGood(made, best), other: at || (tempting ?? rival) }
}
