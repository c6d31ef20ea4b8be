import type { RuleSet } from '@tenk/rules'
import type { Solution } from './solution.ts'
import { racePayoffs, soloPayoffs } from './payoffs.ts'
import { toSteps } from './steps.ts'
import { sweep, type Payoffs } from './sweep.ts'
import { endingsOf } from './endings.ts'

/**
 * A turn's worth is piecewise linear in the worth of a bust, so a Newton step is exact unless it
 * crosses a change of policy. A step this short is taken without another sweep to confirm it.
 */
const SHORT_STEP = 2e-5
/** Near 0 and 1 the step must also be short against the chance itself, so that lost causes rank. */
const SHORT_SHARE = 0.01
const RESOLUTION = 1e-13

/** A slope need not be exact, so throws that are reached less often than this are not followed. */
const RARE = 1e-3

/** The worth of a whole turn, and its chance of a bust, which is the worth's slope in `payoffs.bust`. */
function weighTurn(rules: RuleSet, payoffs: Payoffs) {
  const swept = sweep(rules, payoffs)
  return { value: swept.value, bustChance: endingsOf(swept, RARE).bust }
}

function solveDuel(rules: RuleSet): Float64Array {
  const size = toSteps(rules.target)
  const table = new Float64Array(size * size)
  const at = (mover: number, other: number) => table[mover * size + other] ?? 0

  function turn(mover: number, other: number, otherAfterBust: number) {
    const outlook = (score: number) => 1 - (score === mover ? otherAfterBust : at(other, score))
    return weighTurn(rules, racePayoffs(rules, [mover, other], outlook))
  }

  /** Chances change slowly while the lead stays the same, so the diagonal gives a close guess. */
  function guess(low: number, high: number): number {
    if (high + 3 >= size) return low + 1 < size ? at(low + 1, high) : 0.5
    const along = (steps: number) => at(low + steps, high + steps)
    return Math.min(Math.max(3 * along(1) - 3 * along(2) + along(3), 0), 1)
  }

  /** A bust hands the same two scores to the other player, so their two chances settle together. */
  function settle(low: number, high: number): void {
    let [floor, chance, ceiling] = [0, guess(low, high), 1]
    for (;;) {
      const reply = turn(high, low, chance)
      const own = turn(low, high, reply.value)
      const step = (own.value - chance) / (1 - own.bustChance * reply.bustChance)
      const short = Math.min(SHORT_STEP, SHORT_SHARE * Math.min(chance, 1 - chance)) + RESOLUTION
      if (Math.abs(step) < short || ceiling - floor < RESOLUTION) {
        const last = Math.abs(step) < short ? step : 0
        table[high * size + low] = reply.value - reply.bustChance * last
        table[low * size + high] = chance + last
        return
      }
      if (own.value > chance) floor = chance
      else ceiling = chance
      // Newton's method can circle when two players pull opposite ways; halving cannot.
      const next = chance + step
      chance = next > floor && next < ceiling ? next : (floor + ceiling) / 2
    }
  }

  for (let low = size - 1; low >= 0; low--) {
    for (let high = size - 1; high >= low; high--) settle(low, high)
  }
  return table
}

function solveSolo(rules: RuleSet): Float64Array {
  const table = new Float64Array(toSteps(rules.target))
  const turnsFrom = (score: number) => table[score] ?? 0
  for (let score = table.length - 1; score >= 0; score--) {
    table[score] = turnsFrom(score + 1)
    for (let step = Infinity; Math.abs(step) > 1e-10 * turnsFrom(score);) {
      const { value, bustChance } = weighTurn(rules, soloPayoffs(rules, score, turnsFrom))
      step = (-value - turnsFrom(score)) / (1 - bustChance)
      table[score] = turnsFrom(score) + step
    }
  }
  return table
}

/** Best play for one player and for two. This takes seconds: keep it off the main thread. */
export function solve(rules: RuleSet): Solution {
  return { winChances: solveDuel(rules), expectedTurns: solveSolo(rules) }
}
