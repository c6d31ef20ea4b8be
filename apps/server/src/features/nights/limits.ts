import { MINUTE_MS, SECOND_MS } from '../../lib/clock.ts'
import { rate } from '../../lib/rate.ts'

/** Lifted by RATE_LIMITS=off. */
export const NIGHT_RATES = {
  /** Sixty phones in one hall share an address, and each asks up to once a second. */
  nightPagesPerAddress: rate(2400, 120, SECOND_MS),
  nightsPerAddress: rate(20, 1, MINUTE_MS),
  roundsPerAddress: rate(60, 6, MINUTE_MS),
}

export const NIGHT_SIZES = { nightsPerPage: 10 }
