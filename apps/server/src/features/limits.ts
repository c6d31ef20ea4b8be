import { CORE_LIMITS, CORE_RATES, COUNTS } from '../lib/limits.ts'
import { ALERT_RATES, ALERT_SIZES } from './alerts/limits.ts'
import { CLUB_RATES, CLUB_SIZES } from './clubs/limits.ts'
import { DAILY_RATES } from './daily/limits.ts'
import { HISTORY_RATES, HISTORY_SIZES } from './history/limits.ts'
import { NIGHT_RATES, NIGHT_SIZES } from './nights/limits.ts'
import { PLAYER_RATES, PLAYER_SIZES } from './players/limits.ts'

const RATES = {
  ...CORE_RATES,
  ...PLAYER_RATES,
  ...HISTORY_RATES,
  ...NIGHT_RATES,
  ...CLUB_RATES,
  ...ALERT_RATES,
  ...DAILY_RATES,
}
const SIZES = { ...PLAYER_SIZES, ...HISTORY_SIZES, ...NIGHT_SIZES, ...CLUB_SIZES, ...ALERT_SIZES }

export const LIMITS = { ...CORE_LIMITS, ...RATES, ...SIZES }
export type Limits = typeof LIMITS

const allAs = <Value>(limits: object, value: Value) =>
  Object.fromEntries(Object.keys(limits).map((name) => [name, value]))

export const LIFTED_LIMITS: Limits = {
  ...LIMITS,
  ...allAs(RATES, { burst: Infinity, refillMs: 1 }),
  ...allAs(COUNTS, Infinity),
}
