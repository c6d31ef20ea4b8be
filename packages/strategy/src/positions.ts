// The positions at the start of a turn, for one player and for two, as the solver goes over them.
import type { RuleSet } from '@tenk/rules'
import { layoutOf } from './layout.ts'
import { shortened } from './payoffs.ts'
import { estimatedChance, estimatedTurns } from './race.ts'
import type { Solution } from './solution.ts'
import { busted, type Standing } from './standing.ts'
import type { Payoffs } from './sweep.ts'
import { payoffsOf } from './win-chances.ts'

/** The positions that a turn can lead to. */
export interface Successors {
  bust: number
  blank: number
  /** A bank of some steps leads to `bank` plus those steps, if they are fewer than `toGoal`. */
  bank: number
  toGoal: number
}

/** A position is an index into `values`. */
export interface Positions {
  /** The solution's table, which `payoffs` reads as it stands. */
  values: Float64Array
  /** The positions with the same scores, highest first. A bank always leads to an earlier group. */
  groups(): Iterable<number[]>
  /** With `risked` above 0, the turn may be `shortened`. */
  payoffs(position: number, risked: number): Payoffs
  successors(position: number): Successors
  /** 1 if a position's value rises with those of its successors, and -1 if it falls. */
  sign: 1 | -1
  range: readonly [lowest: number, highest: number]
  /** A first value for a position whose group is next. */
  guess(position: number): number
  /** Fills the table with the estimate. */
  estimate(): void
  /** A step of Newton's method that is this short needs no sweep to confirm it. */
  shortStep(value: number): number
  /** Throws that are reached less often than this are not followed for a slope. */
  rare: number
}

const upTo = (length: number) => Array.from({ length }, (_, index) => index)

export function soloPositions(rules: RuleSet, solution: Solution): Positions {
  const { size, counts, soloIndex } = layoutOf(rules)
  const values = solution.expectedTurns
  const soloAt = (position: number) => [position % size, Math.floor(position / size)] as const
  return {
    values,
    groups: () =>
      upTo(size)
        .toReversed()
        .map((score) => upTo(counts).map((busts) => soloIndex(score, busts))),
    payoffs(position) {
      const [score, busts] = soloAt(position)
      return payoffsOf(
        rules,
        { scores: [score], busts: [busts], starter: 0, turnsLeft: null },
        solution,
      )
    },
    successors(position) {
      const [score, busts] = soloAt(position)
      const after = (blank: boolean) => soloIndex(...busted(rules, score, busts, blank))
      return { bust: after(false), blank: after(true), bank: score, toGoal: size - score }
    },
    sign: 1,
    range: [1, 1e9],
    guess: (position) => values[position + 1] ?? 1,
    estimate() {
      const turnsFrom = estimatedTurns(rules)
      values.forEach((_, position) => (values[position] = turnsFrom(...soloAt(position))))
    },
    shortStep: (turns) => 1e-10 * turns,
    rare: 0,
  }
}

export function duelPositions(rules: RuleSet, solution: Solution): Positions {
  const { size, duels, duelIndex, duelAt } = layoutOf(rules)
  const values = solution.winChances
  const variants = upTo(duels / size ** 2).map((variant) => variant * size ** 2)
  function standingAt(position: number): Standing {
    const [own, other, busts, otherBusts, starter] = duelAt(position)
    return { scores: [own, other], busts: [busts, otherBusts], starter, turnsLeft: null }
  }
  return {
    values,
    *groups() {
      for (let low = size - 1; low >= 0; low--) {
        for (let high = size - 1; high >= low; high--) {
          const both = [...new Set([low * size + high, high * size + low])]
          yield variants.flatMap((variant) => both.map((scores) => variant + scores))
        }
      }
    },
    payoffs(position, risked) {
      const payoffs = payoffsOf(rules, standingAt(position), solution)
      return risked > 0 ? shortened(rules, payoffs, risked) : payoffs
    },
    successors(position) {
      const [own, other, busts, otherBusts, starter] = duelAt(position)
      const after = (score: number, count: number) =>
        duelIndex(other, score, otherBusts, count, 1 - starter)
      return {
        bust: after(...busted(rules, own, busts, false)),
        blank: after(...busted(rules, own, busts, true)),
        bank: after(own, 0),
        toGoal: size - own,
      }
    },
    sign: -1,
    range: [0, 1],
    // A line through the next two in its row, corrected by how such lines miss in the next two rows.
    guess(position) {
      const [own, other] = duelAt(position)
      if (Math.max(own, other) + 2 >= size)
        return own < other ? (values[position + size] ?? 0) : 0.5
      const line = (at: number) => 2 * (values[at + 1] ?? 0) - (values[at + 2] ?? 0)
      const miss = (at: number) => (values[at] ?? 0) - line(at)
      return line(position) + 2 * miss(position + size) - miss(position + 2 * size)
    },
    estimate() {
      for (const first of variants.flatMap((variant) =>
        upTo(size).map((other) => variant + other),
      )) {
        const standing = standingAt(first)
        const chance = estimatedChance(rules, standing, 0)
        for (const own of upTo(size))
          values[first + own * size] = chance(own, standing.busts[0] ?? 0)
      }
    },
    // Near 0 and 1 the step must also be short against the chance itself, so that lost causes rank.
    shortStep: (chance) => Math.min(2e-5, 0.01 * Math.min(chance, 1 - chance)) + 1e-13,
    rare: 1e-3,
  }
}
