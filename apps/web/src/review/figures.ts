import type { Review } from '@tenk/protocol'
import { locale } from '../i18n/index.ts'
import { m } from './messages/index.ts'

type Measure = Review['measure']

/** A win chance as a percentage with so many decimals, or a number of turns with one more. */
export function amount(measure: Measure, value: number, digits = 0): string {
  if (measure === 'winChance') return locale.format.percent(value, digits)
  return m.page.turns(Number(value.toFixed(digits + 1)))
}

/** The same with its sign, unless it rounds to nothing. */
export function gain(measure: Measure, value: number, digits = 0): string {
  const size = amount(measure, Math.abs(value), digits)
  return size === amount(measure, 0, digits) ? size : (value < 0 ? '−' : '+') + size
}

/** For the width or place of a mark. */
export const percentOf = (share: number) => `${100 * Math.min(Math.max(share, 0), 1)}%`
