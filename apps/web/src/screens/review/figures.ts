import type { Review } from '@tenk/protocol'
import { locale } from '../../i18n/index.ts'
import { reviewWords } from '../../results/words/index.ts'

type Measure = Review['measure']

/** A win chance as a percentage with so many decimals, or a bare number of turns. */
export function amount(measure: Measure, value: number, digits = 0): string {
  const { percent, num } = locale.format
  return measure === 'winChance' ? percent(value, digits) : num(Number(value.toFixed(1)))
}

/** The same with its sign, unless it rounds to nothing. */
export function gain(measure: Measure, value: number, digits = 0): string {
  const size = amount(measure, Math.abs(value), digits)
  return size === amount(measure, 0, digits) ? size : (value < 0 ? '−' : '+') + size
}

/** What one choice gave away, with its unit. */
export const costOf = (measure: Measure, cost: number) =>
  measure === 'winChance' ? amount(measure, cost, 1) : reviewWords.page.turns(cost)

/** For the width or place of a mark. */
export const percentOf = (share: number) => `${100 * Math.min(Math.max(share, 0), 1)}%`
