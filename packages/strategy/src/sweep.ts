// A sweep finds best play for one turn, given what each way of ending it is worth.
import type { RuleSet } from '@tenk/rules'
import type { Banking } from './banking.ts'
import {
  holdTreeOf,
  type EndOdds,
  type HoldTree,
  type Pruned,
  type Span,
  type ThrowTree,
} from './hold-tree.ts'
import { SAME_LEFTOVER, UNPRUNED } from './pruning.ts'
import { LONGEST_TURN } from './steps.ts'
import { loadTree, MOST_COLUMNS, TABLES } from './tables.ts'

const { rolled, worth, prunedTo, parent, offset, chance, best } = TABLES
const { nextThrow, diceLeft, mayRoll, mayBank } = TABLES

/** What each way of ending a turn is worth to the mover. More is better. */
export interface Payoffs {
  bust: number
  /** A bust that is a blank. */
  blank: number
  /** A winning throw. */
  win: number
  /** -Infinity for a hand that the mover will not bank. */
  bank: (steps: number, column: number) => number
  /** A bank makes an offer, so its worth depends on the column too. */
  handsOn?: boolean
  banking: Banking
  /** From this hand on, it is best to bank whenever the rules allow. */
  enough: number
}

/** A turn that has been swept. Its results are in the shared tables until the next sweep. */
export interface Swept {
  tree: HoldTree
  payoffs: Payoffs
  /** How many hands were swept. Past those, the mover banks. */
  rows: number
  /** The worth of the whole turn. */
  value: number
}

/** Differences below this are rounding. */
const ROUNDING = 1e-14

/** What the endings that need no choice add to the worth of a throw. */
const worthOfEnds = (odds: EndOdds, { bust, blank, win }: Payoffs) =>
  (odds.bust - odds.blank) * bust + odds.blank * blank + odds.win * win

/** Fills the rows past the end of a sweep, where the mover banks at the first chance. */
function fillBeyond(tree: HoldTree, payoffs: Payoffs, from: number, rows: number): void {
  const { width, longestHold, forced } = tree
  const { bank, handsOn, banking } = payoffs
  const end = (rows + longestHold) * width
  let cell = rows * width
  if (from + rows > banking.limit) return void worth.fill(-Infinity, cell, end)
  const level = !handsOn && bank(from + rows, 0) === bank(from + rows + longestHold, 0)
  for (let row = rows; row < rows + (level ? 1 : longestHold); row++) {
    let offered = 0
    for (let column = 0; column < width; column++) {
      if (column === 0 || handsOn) offered = bank(from + row, column)
      const banked = offered === -Infinity ? payoffs.bust : offered
      const odds = forced[column]
      worth[cell++] = odds
        ? worthOfEnds(odds, payoffs) + (1 - odds.bust - odds.win) * banked
        : banked
    }
  }
  for (; cell < end; cell++) worth[cell] = worth[cell - width] ?? 0
}

/**
 * Whether a hold that is left out beats the richer one, from the row at `base`. That takes a dip
 * between the two, so only richer holds from the offset `pastDip` on are looked at.
 */
function prunesTooMuch({ pairs }: Pruned, base: number, pastDip: number): boolean {
  for (let at = 0; at < pairs.length && (pairs[at + 1] ?? 0) >= pastDip; at += 2) {
    const poorer = worth[base + (pairs[at] ?? 0)] ?? 0
    if (poorer > (worth[base + (pairs[at + 1] ?? 0)] ?? 0) + ROUNDING) return true
  }
  return false
}

/** The sum, over a throw's results, of their chance times the worth of their best hold. */
function sumOfBest({ start, end }: Span, base: number, bust: number): number {
  let sum = 0
  for (let node = start; node < end; node++) {
    const own = worth[base + (offset[node] ?? 0)] ?? 0
    const inherited = best[parent[node] ?? 0] ?? 0
    const most = own > inherited ? own : inherited
    best[node] = most
    sum += (chance[node] ?? 0) * most
  }
  if (sum > -Infinity) return sum
  // Some result has no legal hold, and is a bust. That is too rare to test for in the loop above.
  sum = 0
  for (let node = start; node < end; node++) {
    const most = best[node] ?? 0
    sum += (chance[node] ?? 0) * (most > -Infinity ? most : bust)
  }
  return sum
}

/** The worth of a throw from the row at `base`. It is pruned to `level`, unless a dip forbids that. */
function worthOfThrow(
  each: ThrowTree,
  payoffs: Payoffs,
  base: number,
  level: number,
  pastDip: number,
) {
  const pruned = each.levels[level]
  const used = pruned && !prunesTooMuch(pruned, base, pastDip) ? level : UNPRUNED
  prunedTo[base + each.columns.start] = used
  const nodes = each.levels[used]
  return nodes ? worthOfEnds(each, payoffs) + sumOfBest(nodes, base, payoffs.bust) : -Infinity
}

/** By kind of throw: the lowest row for which it has been worked out, and its worth there. */
const lastRows = new Int32Array(MOST_COLUMNS)
const lastValues = new Float64Array(MOST_COLUMNS)

/**
 * Works down from the highest hand to `from`. A hand never shrinks, so one pass settles a turn.
 *
 * A roll is worth no more than the same roll with a larger hand, except for dips: places where one
 * more step is worth less, as at the target before a final round. So unless `everyRoll` is set, a
 * roll is not worked out where banking beats that bound, and its worth is left as -Infinity.
 */
export function sweepRows(
  rules: RuleSet,
  payoffs: Payoffs,
  from: number,
  to: number,
  everyRoll: boolean,
) {
  const tree = holdTreeOf(rules)
  loadTree(tree)
  const { allowed, lastRow, limit } = payoffs.banking
  const end = limit === Infinity ? Math.max(payoffs.enough, to + 1) : limit + 1
  const rows = Math.min(end - from, LONGEST_TURN)
  fillBeyond(tree, payoffs, from, rows)

  const { width, throws, longestHold, prunable } = tree
  const { bank, handsOn } = payoffs
  /** The lowest row with a dip so far, and the depth of all dips together. */
  let dipRow = rows + LONGEST_TURN
  let dipDepth = 0
  /** The lowest row with a dip that can make pruning wrong. */
  let doubtRow = dipRow
  /** The highest level of pruning that is right for all the rows so far. */
  let level: number = handsOn ? SAME_LEFTOVER : rules.dice
  lastRows.fill(rows, 0, throws.length)
  lastValues.fill(Infinity, 0, throws.length)
  for (let row = rows - 1; row >= 0; row--) {
    const base = row * width
    const rulesRow = Math.min(from + row, lastRow) * width
    let deepest = 0
    for (let column = 0, offered = 0; column < width; column++) {
      if (column === 0 || handsOn) offered = bank(from + row, column)
      const banked = allowed[rulesRow + column] ? offered : -Infinity
      const index = nextThrow[column] ?? 0
      let bound = lastValues[index] ?? 0
      if (dipDepth > 0) {
        const toDip = Math.min(Math.max(dipRow - (lastRows[index] ?? 0), 0), longestHold)
        bound += dipDepth * (throws[index]?.passes[toDip] ?? 0)
      }
      let rolls = -Infinity
      if (mayRoll[column] && (everyRoll || row === 0 || !(banked >= bound))) {
        const each = throws[index]
        if (each && lastRows[index] !== row) {
          lastValues[index] = worthOfThrow(each, payoffs, base, level, (doubtRow + 1 - row) * width)
          lastRows[index] = row
        }
        rolls = lastValues[index] ?? 0
      }
      const most = rolls > banked ? rolls : banked
      rolled[base + column] = rolls
      worth[base + column] = most
      if (most !== offered && mayBank[column]) {
        level = most < offered ? SAME_LEFTOVER : Math.min(level, diceLeft[column] || level)
      }
      const dip = most - (worth[base + width + column] ?? 0)
      if (dip > ROUNDING) {
        dipRow = row
        if (prunable[column]) doubtRow = row
        deepest = Math.max(deepest, dip)
      }
    }
    dipDepth += deepest
  }
  return { tree, payoffs, rows, value: rolled[0] ?? 0 }
}

/** Finds best play for a whole turn. */
export function sweep(rules: RuleSet, payoffs: Payoffs): Swept {
  return sweepRows(rules, payoffs, 0, 0, false)
}
