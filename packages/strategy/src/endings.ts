import type { Span } from './hold-tree.ts'
import type { Swept } from './sweep.ts'
import { TABLES } from './tables.ts'

const { rolled, worth, reached, prunedTo, parent, offset, chance, bestCell } = TABLES
const banks = new Float64Array(reached.length)

/** How likely each ending of a turn is, under the play that a sweep found. */
export interface Endings {
  bust: number
  /** The part of `bust` that is blanks. */
  blank: number
  win: number
  /** By the hand banked, in steps. Shared, so it is good only until the next call. */
  banks: Float64Array
}

/** Shares out the chance of making a throw among the best holds of its results. Returns the rest. */
function spread({ start, end }: Span, base: number, rolls: number): number {
  let illegal = 0
  for (let node = start; node < end; node++) {
    const above = parent[node] ?? 0
    const own = base + (offset[node] ?? 0)
    const inherited = above === 0 ? own : (bestCell[above] ?? 0)
    const best = (worth[own] ?? 0) > (worth[inherited] ?? 0) ? own : inherited
    bestCell[node] = best
    const share = rolls * (chance[node] ?? 0)
    if (worth[best] === -Infinity) illegal += share
    else reached[best] = (reached[best] ?? 0) + share
  }
  return illegal
}

/**
 * Follows the last sweep's turn forward from its first throw. A throw that is reached less often
 * than `rare` is not followed, nor is the turn once less than that is left of it. The chances of the
 * rest are scaled up to make a whole.
 */
export function endingsOf({ tree, rows }: Swept, rare: number): Endings {
  const { throws, width, forced } = tree
  const length = rows + tree.longestHold
  reached.fill(0, 0, length * width)
  reached[0] = 1
  let bust = 0
  let blank = 0
  let win = 0
  let banked = 0
  let dropped = 0
  let row = 0
  for (; row < length && (rare === 0 || bust + win + banked + dropped < 1 - rare); row++) {
    const base = row * width
    let here = 0
    // A hold for no points stays in its row, and leads to a throw that comes earlier in the list.
    for (let index = throws.length - 1; index >= 0; index--) {
      const each = throws[index]
      if (!each) continue
      let rolls = 0
      for (let column = each.columns.start; column < each.columns.end; column++) {
        const share = reached[base + column] ?? 0
        if (row >= rows) {
          const odds = forced[column]
          bust += share * (odds?.bust ?? 0)
          blank += share * (odds?.blank ?? 0)
          win += share * (odds?.win ?? 0)
          here += odds ? share * (1 - odds.bust - odds.win) : share
        } else if (worth[base + column] === rolled[base + column]) rolls += share
        else here += share
      }
      const nodes = rolls > rare && each.levels[prunedTo[base + each.columns.start] ?? 0]
      if (nodes) {
        bust += rolls * each.bust + spread(nodes, base, rolls)
        blank += rolls * each.blank
        win += rolls * each.win
      } else dropped += rolls
    }
    banks[row] = here
    banked += here
  }
  const scale = 1 / (bust + win + banked)
  for (let steps = 0; steps < row; steps++) banks[steps] = (banks[steps] ?? 0) * scale
  return {
    bust: bust * scale,
    blank: blank * scale,
    win: win * scale,
    banks: banks.subarray(0, row),
  }
}
