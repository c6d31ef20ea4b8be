import type { AlertSettings, ServerInfo } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { MINUTE_MS } from '../../src/lib/clock.ts'
import { fingerprint } from '../../src/lib/fingerprint.ts'
import { alertRig } from '../support/alert-rig.ts'
import { dropIn, gameOf, subscribe } from '../support/alerts.ts'
import { Caller } from '../support/clubs.ts'
import { post } from '../support/wire.ts'

const isOn = async (caller: Caller) => (await caller.must<AlertSettings>('GET', 'me/alerts')).on

test('a subscription is refused without a token, a listed HTTPS address or real keys', async () => {
  const { app, service, ada, inbox } = await alertRig()
  const { subscription } = inbox
  const { keys } = subscription
  for (const change of [
    { endpoint: `http://${service.host}/push` },
    { endpoint: `https://127.0.0.1:${app.port}/push` },
    { endpoint: `https://name@${service.host}/push` },
    { endpoint: `https://${service.host}/${'a'.repeat(3000)}` },
    { endpoint: 'nonsense' },
    { keys: undefined },
    { keys: { ...keys, p256dh: Buffer.alloc(65, 4).toString('base64url') } },
    { keys: { ...keys, auth: 'short' } },
    { kinds: { birthday: true } },
  ]) {
    const answer = await ada.attempt('POST', 'me/alerts', { ...subscription, ...change })
    expect(answer, JSON.stringify(change)).toBe('400 bad_request')
  }
  expect(await isOn(ada)).toBe(false)
  expect((await post(app.url, 'api/me/alerts', subscription)).status).toBe(401)
})

test('choices last through a repeated subscription and a restart, and are one device’s own', async () => {
  const { app, ada, bo, inbox, db } = await alertRig()
  const { pushKey } = await bo.must<ServerInfo>('GET', 'server')
  await bo.must('PATCH', 'me/alerts', { kinds: { club: false }, language: 'fr' })
  await bo.must('POST', 'me/alerts', inbox.subscription)
  await ada.must('PATCH', 'me/alerts', { kinds: { turn: false } })
  await ada.must('DELETE', 'me/alerts')
  await app.restart()
  expect(await bo.must('GET', 'server')).toMatchObject({ pushKey })
  const kinds = { turn: true, reminder: true, over: true, club: false, seat: true }
  expect(await bo.must('GET', 'me/alerts')).toEqual({ on: true, language: 'fr', kinds })
  const exported = await bo.must<{ alerts: object[] }>('GET', 'me/export')
  expect(exported.alerts).toMatchObject([{ endpoint: inbox.subscription.endpoint, kinds }])
  expect(JSON.stringify(exported)).not.toContain(inbox.subscription.keys.auth)
  expect(await bo.attempt('DELETE', 'me/alerts')).toBe('204')
  expect(db.prepare('select * from subscriptions').all()).toEqual([])
})

test('a device keeps its newest subscriptions, and a full server says so', async () => {
  const limits = { subscriptionsPerDevice: 2, subscriptions: 2 }
  const { service, ada, bo, db, pass } = await alertRig({ limits })
  const newest = []
  while (newest.length < 2) {
    await pass(1)
    newest.push((await subscribe(service, bo)).subscription.endpoint)
  }
  const kept = db.prepare('select endpoint from subscriptions order by saved_at').all()
  expect(kept.map(({ endpoint }) => endpoint)).toEqual(newest)
  const { subscription } = service.subscribe('')
  expect(await ada.attempt('POST', 'me/alerts', subscription)).toBe('409 limit_reached')
})

test('only the secret of the old subscription renews it', async () => {
  const { app, service, bo, inbox } = await alertRig()
  const fresh = service.subscribe((await bo.must<ServerInfo>('GET', 'server')).pushKey)
  const { subscription } = fresh
  const renew = async (old: object) =>
    (await post(app.url, 'api/alerts/renew', { old, subscription })).status
  expect(await renew({ ...inbox.subscription, keys: subscription.keys })).toBe(404)
  expect([await renew(inbox.subscription), await renew(inbox.subscription)]).toEqual([204, 204])
  await bo.must('POST', 'me/alerts/test')
  expect([inbox.kinds, fresh.kinds]).toEqual([[], ['test']])
})

test('unlinking and erasing end alerts at once, even one that waits to be retried', async () => {
  const { app, service, db, ada, bo, inbox, settled, pass } = await alertRig()
  const tablet = new Caller(app.url, 'Bo')
  const tablets = await subscribe(service, tablet)
  await tablet.must('POST', 'me/links/claim', await bo.must('POST', 'me/links'))
  const code = await gameOf([ada, bo])
  inbox.replies.push(500, 500)
  tablets.replies.push(500)
  await dropIn(ada, code, 'roll')
  await settled()
  expect(await tablet.attempt('GET', `rooms/${code}/alerts`)).toBe('200')

  await bo.must('DELETE', `me/devices/${fingerprint(tablet.token)}`)
  expect(await isOn(tablet)).toBe(false)
  await pass(MINUTE_MS)
  await bo.must('DELETE', 'me')
  expect(db.prepare('select * from subscriptions').all()).toEqual([])
  await pass(MINUTE_MS)
  expect([inbox.attempts.length, tablets.attempts.length]).toEqual([2, 1])
  for (const other of [tablet, bo, new Caller(app.url, 'Stranger')]) {
    expect(await other.attempt('GET', `rooms/${code}/alerts`)).toBe('403 forbidden')
  }
})
