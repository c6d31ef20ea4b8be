import { rate } from '../../lib/rate.ts'

export const DAILY_LIMITS = {
  // Each makes a table, and needs no password.
  dailyGamesPerAddress: rate(180, 20, 'minute', 'Starting a daily game'),
  dailyResultsPerAddress: rate(600, 10, 'second', 'A daily game’s comparisons'),
}
