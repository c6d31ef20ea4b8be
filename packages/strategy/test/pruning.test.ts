import { PRESETS, type RuleSet } from '@tenk/rules'
import { expect, it } from 'vitest'
import { bankingAt } from '../src/banking.ts'
import { seededRandom } from '../src/index.ts'
import { planTurn } from '../src/plan.ts'
import { sweep, type Payoffs } from '../src/sweep.ts'
import { turnGraphOf } from '../src/turn-graph.ts'
import { pick, sum } from './support/games.ts'

const ROWS_CHECKED = 50

/** A bank's worth rises with the hand, quickly or slowly, and may fall back at one hand. */
function somePayoffs(rules: RuleSet, random: () => number): Payoffs {
  const [halfway, dipAt] = [pick(random, [5, 30, 300]), pick(random, [8, 25, 60, Infinity])]
  const handsOn = rules.takeOver === true
  const bank: Payoffs['bank'] = (steps, column) =>
    (steps / (steps + halfway)) * (steps < dipAt ? 1 : 0.7) * (handsOn ? 1 - column / 20 : 1)
  const banking = bankingAt(rules, pick(random, [0, 1, 170]))
  const bust = pick(random, [0, -0.1, -3])
  const enough = ROWS_CHECKED + turnGraphOf(rules).longestHold
  return { bust, blank: bust, win: 1, bank, handsOn, banking, enough }
}

it.each(Object.entries(PRESETS))('leaves out no best hold under %s', (_, rules) => {
  const { throws, columns } = turnGraphOf(rules)
  const random = seededRandom(1)
  for (let round = 0; round < 12; round++) {
    const payoffs = somePayoffs(rules, random)
    const plan = planTurn(rules, payoffs)
    const worth = (steps: number, column: number) =>
      Math.max(plan.roll(steps, column), plan.bank(steps, column))
    let error = Math.abs(sweep(rules, payoffs).value - plan.roll(0, 0))
    for (let hand = 0; hand < Math.min(ROWS_CHECKED, payoffs.banking.limit); hand++) {
      for (const [from, { next }] of columns.entries()) {
        const { bust, win, results } = throws[next]
        const ofResults = results.map(({ chance, edges }) => {
          const best = Math.max(...edges.map(({ steps, column }) => worth(hand + steps, column)))
          return chance * (best > -Infinity ? best : payoffs.bust)
        })
        const withEveryHold = bust * payoffs.bust + win + sum(ofResults)
        error = Math.max(error, Math.abs(plan.roll(hand, from) - withEveryHold))
      }
    }
    expect(error).toBeLessThan(1e-12)
  }
})
