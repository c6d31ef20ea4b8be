import { SECOND_MS } from '../../lib/clock.ts'
import { rate } from '../../lib/rate.ts'

/** Lifted by RATE_LIMITS=off. */
export const HISTORY_RATES = {
  /** Every open home page asks each three seconds, and a club may share one address. */
  homePagesPerAddress: rate(600, 40, SECOND_MS),
  figuresPerAddress: rate(240, 4, SECOND_MS),
}

export const HISTORY_SIZES = {
  /** How many of each kind `GET /api/me` lists, by whether a game is in play there. */
  tablesListed: {
    shared: { playing: 100, waiting: 20 },
    alone: { playing: 10, waiting: 10 },
  },
  peopleInFigures: 20,
  gamesInTrend: 1000,
}
