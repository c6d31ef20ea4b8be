import { refusal, type Refusal } from '@tenk/protocol'
import type { Router } from '../../http/router.ts'
import { fingerprint } from '../../lib/fingerprint.ts'
import { isSeated } from '../../rooms/state/seats.ts'
import type { Clubs } from '../clubs/clubs.ts'
import type { Players } from '../players/players.ts'
import type { Services } from '../services.ts'
import { siteOf } from './addresses.ts'
import type { Alerts } from './alerts.ts'
import type { Fault } from './subscriptions.ts'

interface Needs extends Pick<Services, 'limits'> {
  players: Players
  clubs: Clubs
  alerts: Alerts
}

const FAULTS: Record<Fault, Refusal> = {
  address: refusal(
    'bad_request',
    'endpoint must be the HTTPS address of a known push service, or of one in PUSH_HOSTS.',
  ),
  keys: refusal('bad_request', 'keys must be the p256dh and auth of a PushSubscription.'),
  full: refusal('limit_reached', 'This server cannot send alerts to any more devices.'),
  unknown: refusal('not_found', 'There is no such subscription to renew.'),
}

export function alertRoutes(route: Router, { limits, players, clubs, alerts }: Needs): void {
  const { subscriptions } = alerts
  const subscribing = route.limitedTo(limits.subscribingPerAddress)

  subscribing('POST /api/me/alerts', async ({ token, body, root, request }) => {
    const from = { site: siteOf(root), language: request.headers['accept-language'] }
    const added = await subscriptions.add(fingerprint(token), body, from)
    return typeof added === 'string' ? FAULTS[added] : added
  })
  subscribing('POST /api/alerts/renew', async ({ body }) => {
    const fault = await subscriptions.renew(body)
    return fault && FAULTS[fault]
  })
  route('GET /api/me/alerts', ({ token }) => subscriptions.settings(fingerprint(token)))
  route('PATCH /api/me/alerts', ({ token, body }) => subscriptions.choose(fingerprint(token), body))
  route('DELETE /api/me/alerts', ({ token }) => subscriptions.remove([fingerprint(token)]))

  route.limitedTo(limits.testAlertsPerAddress)('POST /api/me/alerts/test', async ({ token }) => {
    const sent = await alerts.test(await players.of(token))
    if (sent === 'off') return refusal('not_found', 'Alerts are off on this device.')
    return sent === 'busy' ? refusal('rate_limited') : sent
  })

  route('GET /api/rooms/:code/alerts', async (call) => {
    const { id } = await players.of(call.token)
    const { table } = (await clubs.enterRoom(call, call.params.code)).state
    return isSeated(table, id) ? alerts.reachAt(table) : refusal('forbidden')
  })
}
