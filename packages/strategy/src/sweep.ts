import type { RuleSet } from '@tenk/rules'
import { optionTreeOf, ROW, type OptionTree } from './option-tree.ts'
import { LONGEST_TURN } from './steps.ts'

/** What each way of ending a turn is worth to the mover. More is better. */
export interface Stakes {
  bust: number
  /** A winning throw. */
  win: number
  /** Asked only for hands of at least `least`. */
  bank(hand: number): number
  least: number
  /** From this hand on, it is best to bank whenever the rules allow. */
  enough: number
}

/** The worth of each choice after a hold, with best play to the end of the turn. */
export interface TurnPlan {
  stakes: Stakes
  roll(hand: number, diceLeft: number): number
  /** -Infinity where banking would add nothing or is refused. */
  bank(hand: number, diceLeft: number): number
}

/** No hold is worth more than six 1s doubled three times. */
const LONGEST_HOLD = 160
const CELLS = (LONGEST_TURN + LONGEST_HOLD + 1) * ROW

// One solve makes some 100,000 sweeps, so they all work in the same tables.
const tables = {
  rolled: new Float64Array(CELLS),
  /** The better of rolling and banking, and the chance of a bust from there on. */
  worth: new Float64Array(CELLS),
  risk: new Float64Array(CELLS),
  /** By node of the option tree: the cell of the best option on the path to it. */
  bestCell: new Int32Array(4096),
}
/** A cell that loses every comparison, for the root. */
const NOWHERE = CELLS - 1
tables.worth[NOWHERE] = -Infinity
tables.bestCell[0] = NOWHERE

/** Fills the rows past the end of a sweep, where the mover banks at the first chance. */
function fillBeyond(rules: RuleSet, tree: OptionTree, stakes: Stakes, from: number, rows: number) {
  const { worth, risk } = tables
  const { bust = 0, win = 0 } = tree.throws[0] ?? {}
  const forcedBust = bust / (1 - tree.onlyHot)
  const forcedWin = win / (1 - tree.onlyHot)
  for (let row = rows; row < rows + tree.longestHold; row++) {
    const banked = from + row < stakes.least ? stakes.bust : stakes.bank(from + row)
    for (let cell = row * ROW; cell < (row + 1) * ROW; cell++) {
      worth[cell] = banked
      risk[cell] = 0
    }
    if (!rules.mustRollHotDice) continue
    worth[row * ROW] =
      banked + forcedBust * (stakes.bust - banked) + forcedWin * (stakes.win - banked)
    risk[row * ROW] = forcedBust
  }
}

/** Works down from the highest hand to `from`: every hold adds points, so one pass settles a turn. */
function sweep(rules: RuleSet, stakes: Stakes, from: number, rows: number): void {
  const tree = optionTreeOf(rules)
  const { parent, offset, chance, throws } = tree
  const { rolled, worth, risk, bestCell } = tables
  fillBeyond(rules, tree, stakes, from, rows)
  for (let row = rows - 1; row >= 0; row--) {
    const base = row * ROW
    const banked = from + row < stakes.least ? -Infinity : stakes.bank(from + row)
    let node = 1
    let cell = base
    for (const { end, bust, win } of throws) {
      let value = bust * stakes.bust + win * stakes.win
      let busts = bust
      for (; node < end; node++) {
        const own = base + (offset[node] ?? 0)
        const offered = worth[own] ?? 0
        let best = bestCell[parent[node] ?? 0] ?? 0
        let most = worth[best] ?? 0
        if (offered > most) {
          best = own
          most = offered
        }
        const share = chance[node] ?? 0
        bestCell[node] = best
        value += share * most
        busts += share * (risk[best] ?? 0)
      }
      const banks = banked >= value && !(cell === base && rules.mustRollHotDice)
      rolled[cell] = value
      worth[cell] = banks ? banked : value
      risk[cell++] = banks ? 0 : busts
    }
  }
}

/** The worth of a whole turn, and its chance of a bust, which is the worth's slope in `stakes.bust`. */
export function weighTurn(rules: RuleSet, stakes: Stakes): { value: number; bustChance: number } {
  sweep(rules, stakes, 0, Math.min(stakes.enough, LONGEST_TURN))
  return { value: tables.rolled[0] ?? 0, bustChance: tables.risk[0] ?? 0 }
}

/** Plans the rest of a turn. The plan answers for hands from `from` to `to`, and up to `enough`. */
export function planTurn(rules: RuleSet, stakes: Stakes, from = 0, to = from): TurnPlan {
  const rows = Math.min(Math.max(stakes.enough, to + 1) - from, LONGEST_TURN)
  sweep(rules, stakes, from, rows)
  const rolls = tables.rolled.slice(0, rows * ROW)
  return {
    stakes,
    roll: (hand, diceLeft) => rolls[(hand - from) * ROW + diceLeft] ?? stakes.bust,
    bank: (hand, diceLeft) =>
      hand < stakes.least || (diceLeft === 0 && rules.mustRollHotDice)
        ? -Infinity
        : stakes.bank(hand),
  }
}

/** The worth of having made a hold. */
export function worthOf(plan: TurnPlan, hand: number, diceLeft: number): number {
  return Math.max(plan.roll(hand, diceLeft), plan.bank(hand, diceLeft))
}
