// Each limit says what it counts, and docs/limits.md is generated from that.
import { HOUR_MS, MINUTE_MS, SECOND_MS } from './clock.ts'

/** `burst` at once, and then one more every `refillMs`. */
export interface Rate {
  burst: number
  refillMs: number
}

export interface Limit<Value = unknown> {
  value: Value
  /** What takes the value's place under RATE_LIMITS=off. Absent if the limit always holds. */
  lifted?: Value
  what: string
  unit?: 'bytes' | 'ms'
  /** How a rate refills. */
  refill?: { count: number; per: keyof typeof PERIOD_MS }
  /** Words for a value that depends on the machine. */
  shownAs?: string
}

type Display = Pick<Limit, 'unit' | 'shownAs'>

const PERIOD_MS = { second: SECOND_MS, minute: MINUTE_MS, hour: HOUR_MS }

/** `burst` at once, and after that `count` in each period. RATE_LIMITS=off lifts it. */
export const rate = (
  burst: number,
  count: number,
  per: keyof typeof PERIOD_MS,
  what: string,
  display?: Display,
): Limit<Rate> => ({
  value: { burst, refillMs: PERIOD_MS[per] / count },
  lifted: { burst: Infinity, refillMs: 1 },
  refill: { count, per },
  what,
  ...display,
})

/** A limit that always holds. */
export const most = <Value>(value: Value, what: string, display?: Display): Limit<Value> => ({
  value,
  what,
  ...display,
})

/** What one visitor may take. RATE_LIMITS=off lifts it. */
export const quota = (value: number, what: string, display?: Display): Limit<number> => ({
  ...most(value, what, display),
  lifted: Infinity,
})

export type ValuesOf<Described extends Record<string, Limit>> = {
  [Name in keyof Described]: Described[Name]['value']
}
