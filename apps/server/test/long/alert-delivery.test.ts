import { expect, onTestFinished, test } from 'vitest'
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/lib/clock.ts'
import { alertRig } from '../support/alert-rig.ts'
import { dropIn, gameOf, pushServiceFor, subscribe } from '../support/alerts.ts'
import { Caller } from '../support/clubs.ts'
import { gauge } from '../support/metrics.ts'
import { ServerProcess } from '../support/process.ts'

const counted = (url: string, outcome: string) =>
  gauge(url, `tenk_alerts_total\\{outcome="${outcome}"\\}`)

test('a failure is retried with a growing pause, and no sooner than Retry-After', async () => {
  const { app, ada, bo, inbox, clock, pass } = await alertRig()
  const after = (value: string) => ({ status: 429, headers: { 'retry-after': value } })
  const date = new Date(clock.now() + 10 * MINUTE_MS).toUTCString()
  inbox.replies.push(500, 503, after('120'), after(date))
  const code = await gameOf([ada, bo])
  await dropIn(ada, code, 'roll')
  for (const [made, seconds] of [2, 4, 120, 474].entries()) {
    await pass(seconds * SECOND_MS - 1)
    expect(inbox.attempts).toHaveLength(made + 1)
    expect(await ada.must('GET', `rooms/${code}/alerts`)).toEqual({ unreachable: [1, 2] })
    await pass(1)
  }
  expect(inbox.kinds).toEqual(['turn'])
  expect(await ada.must('GET', `rooms/${code}/alerts`)).toEqual({ unreachable: [1] })
  expect([await counted(app.url, 'failed'), await counted(app.url, 'delivered')]).toEqual([4, 1])
  expect(app.logged.join()).not.toContain(inbox.subscription.endpoint)
})

test('406, with which Microsoft throttles, is retried', async () => {
  const { ada, bo, inbox, pass } = await alertRig()
  inbox.replies.push(406)
  await dropIn(ada, await gameOf([ada, bo]), 'roll')
  await pass(2 * SECOND_MS)
  expect([inbox.attempts.length, inbox.kinds]).toEqual([2, ['turn']])
})

test('the log has the start of a service’s reason, without what it quotes of a secret', async () => {
  const { app, bo, inbox } = await alertRig()
  const secret = 'a1B2'.repeat(12)
  const body = JSON.stringify({ reason: 'BadJwtToken', secret, rest: 'so on '.repeat(10_000) })
  inbox.replies.push({ status: 403, body })
  expect(await bo.must('POST', 'me/alerts/test')).toEqual({ outcome: 'refused' })
  const line = app.logged.find((it) => it.includes('BadJwtToken'))
  expect(line).not.toContain(secret)
  expect(line.length).toBeLessThan(1000)
})

test('the log names a push service that is refused, and not the rest of the address', async () => {
  const { app, service, ada } = await alertRig()
  const unlisted = await pushServiceFor()
  const { subscription } = unlisted.subscribe('')
  expect(await ada.attempt('POST', 'me/alerts', subscription)).toBe('400 bad_request')
  expect(app.logged.join()).toContain(`"service":"${unlisted.host}"`)
  for (const text of [subscription.endpoint, service.host])
    expect(app.logged.join()).not.toContain(text)
})

test('an alert that is out of date is dropped', async () => {
  const { app, ada, bo, inbox, settled, pass } = await alertRig()
  inbox.replies.push(500)
  const code = await gameOf([ada, bo])
  await dropIn(ada, code, 'roll')
  await settled()
  await dropIn(bo, code, 'roll')
  await pass(MINUTE_MS)
  expect(inbox.attempts).toHaveLength(1)
  expect(await counted(app.url, 'outdated')).toBe(1)
})

test('a reminder that is held up is not sent in the player’s next turn', async () => {
  const { ada, bo, inbox, settled, pass } = await alertRig()
  const code = await gameOf([ada, bo])
  await dropIn(ada, code, 'roll')
  await settled()
  inbox.replies.push(500)
  await pass(18 * HOUR_MS)
  await pass(SECOND_MS)
  await dropIn(bo, code, 'roll')
  await settled()
  await dropIn(ada, code, 'roll')
  await pass(MINUTE_MS)
  expect(inbox.kinds).toEqual(['turn', 'turn'])
})

test('404 and 410 end a subscription; 413 and a redirect end only the alert', async () => {
  const { service, ada, bo, inbox, pass } = await alertRig()
  const elsewhere = service.subscribe('')
  const redirect = { status: 307, headers: { location: elsewhere.subscription.endpoint } }
  const inboxes = []
  for (const reply of [404, 410, 413, redirect]) {
    inboxes.push(await subscribe(service, bo))
    inboxes.at(-1).replies.push(reply)
  }
  const code = await gameOf([ada, bo])
  await dropIn(ada, code, 'roll')
  await pass(MINUTE_MS)
  await dropIn(bo, code, 'roll')
  await dropIn(ada, code, 'roll')
  await pass(MINUTE_MS)
  expect(inboxes.map(({ attempts }) => attempts.length)).toEqual([1, 1, 2, 2])
  expect(inbox.kinds).toEqual(['turn', 'turn'])
  expect(elsewhere.attempts).toEqual([])
})

test('a service that hangs holds up no move, gets few requests at once, and is given up on', async () => {
  const { app, service, ada, clock, settled, pass } = await alertRig({
    limits: { pushesAtOnce: 2 },
  })
  const cy = new Caller(app.url, 'Cy')
  const inboxes = []
  for (const reply of ['hang', 'trickle', 'hang'] as const) {
    inboxes.push(await subscribe(service, cy))
    inboxes.at(-1).replies.push(reply)
  }
  const sum = (count: (inbox) => number) => inboxes.reduce((all, it) => all + count(it), 0)
  const code = await gameOf([ada, cy])
  await dropIn(ada, code, 'roll')
  await expect.poll(() => sum(({ open }) => open)).toBe(2)
  await gameOf([ada, cy]).then((other) => dropIn(ada, other, { type: 'chat', text: 'Hello' }))
  await dropIn(ada, code, { type: 'chat', text: 'Your turn' })
  expect(sum(({ attempts }) => attempts.length)).toBe(2)

  clock.advance(8 * SECOND_MS)
  await expect.poll(() => [sum((it) => it.attempts.length), sum((it) => it.open)]).toEqual([3, 1])
  clock.advance(8 * SECOND_MS)
  await settled()
  await pass(MINUTE_MS)
  expect(inboxes.map(({ kinds }) => kinds)).toEqual([['turn'], ['turn'], ['turn']])
})

test('the test alert says what came of it, and names the site', async () => {
  const { ada, bo, inbox } = await alertRig({ env: { PUBLIC_URL: 'https://example.org/dice' } })
  inbox.replies.push(201, 500, 403, 410)
  for (const outcome of ['delivered', 'failed', 'refused', 'gone']) {
    expect(await bo.must('POST', 'me/alerts/test')).toEqual({ outcome })
  }
  expect(inbox.kinds).toEqual(['test'])
  expect(inbox.attempts[0].subject).toBe('https://example.org/dice/')
  for (const it of [ada, bo])
    expect(await it.attempt('POST', 'me/alerts/test')).toBe('404 not_found')
})

test('an alert outlives a server that is killed while it sends', async () => {
  const service = await pushServiceFor()
  const server = await ServerProcess.start(service.env)
  onTestFinished(() => server.stop())
  const ada = new Caller(server.url, 'Ada')
  const inbox = await subscribe(service, ada)
  inbox.replies.push('hang')
  const code = await gameOf([ada, new Caller(server.url, 'Bo')])
  await expect.poll(() => inbox.open).toBe(1)
  await server.restart()
  await expect.poll(() => inbox.accepted).toMatchObject([{ kind: 'turn', code }])
})
