import { HOUR_MS, MINUTE_MS } from '../../lib/clock.ts'
import { rate } from '../../lib/rate.ts'

/** Lifted by RATE_LIMITS=off. */
export const ALERT_RATES = {
  subscribingPerAddress: rate(240, 20, MINUTE_MS),
  testAlertsPerAddress: rate(120, 6, MINUTE_MS),
  alertsPerAskedSeat: rate(1, 1, HOUR_MS),
}

export const ALERT_SIZES = {
  /** One more takes the place of the oldest. */
  subscriptionsPerDevice: 8,
  subscriptions: 100_000,
  /** Requests to push services that one server has open. */
  pushesAtOnce: 32,
  testAlertsAtOnce: 8,
}
