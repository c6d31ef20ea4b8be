import { MINUTE_MS, SECOND_MS } from '../../lib/clock.ts'
import { rate } from '../../lib/rate.ts'

/** Lifted by RATE_LIMITS=off. */
export const DAILY_RATES = {
  /** Requests to start a daily game, which makes a table and needs no password. */
  dailyGamesPerAddress: rate(180, 20, MINUTE_MS),
  /** For each of the routes that give perfect play's turns and the clubs' results. */
  dailyResultsPerAddress: rate(600, 10, SECOND_MS),
}
