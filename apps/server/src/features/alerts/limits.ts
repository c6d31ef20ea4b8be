import { most, rate } from '../../lib/rate.ts'

export const ALERT_LIMITS = {
  subscribingPerAddress: rate(240, 20, 'minute', 'Subscribing to alerts'),
  testAlertsPerAddress: rate(120, 6, 'minute', 'Test alerts'),
  alertsPerAskedSeat: rate(1, 1, 'hour', 'Alerts about one asked seat, or one table’s guests'),
  subscriptionsPerDevice: most(8, 'A device’s latest subscriptions'),
  subscriptions: most(100_000, 'Subscriptions'),
  pushesAtOnce: most(32, 'Alerts being sent'),
  testAlertsAtOnce: most(8, 'Test alerts being sent'),
}
