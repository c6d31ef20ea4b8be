import type { RuleSet } from '@tenk/rules'
import { sweepRows, type Payoffs } from './sweep.ts'
import { TABLES } from './tables.ts'

/** The worth of each choice after a hold, with best play to the end of the turn. */
export interface TurnPlan {
  payoffs: Payoffs
  /** -Infinity for a hand that is not legal, or that the plan does not reach. */
  roll(steps: number, column: number): number
  /** -Infinity where banking would add nothing or is refused. */
  bank(steps: number, column: number): number
}

/** Plans the rest of a turn. The plan answers for hands from `from` to `to`, and up to `enough`. */
export function planTurn(rules: RuleSet, payoffs: Payoffs, from = 0, to = from): TurnPlan {
  const { tree, rows } = sweepRows(rules, payoffs, from, to, true)
  const { width } = tree
  const { allowed, lastRow, limit } = payoffs.banking
  const rolls = TABLES.rolled.slice(0, rows * width)
  return {
    payoffs,
    roll: (steps, column) => rolls[(steps - from) * width + column] ?? -Infinity,
    bank: (steps, column) =>
      steps <= limit && allowed[Math.min(steps, lastRow) * width + column]
        ? payoffs.bank(steps, column)
        : -Infinity,
  }
}
