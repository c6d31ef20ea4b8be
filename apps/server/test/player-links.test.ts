import { newToken } from '@tenk/client'
import { expect, test } from 'vitest'
import { MINUTE_MS } from '../src/lib/clock.ts'
import { TestClock } from './support/app.ts'
import { count, limited, times } from './support/limited.ts'
import { Browser, tablesWith } from './support/players.ts'
import { appFor, attempt, idOf, roomOf, seat, visit } from './support/table.ts'

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1'
const FOX = { emoji: '🦊', colour: '#f2b84b' }

test('a key links two tokens once, however it is typed, and neither side loses a seat', async () => {
  const { url, dataDir } = await appFor()
  const [first, second] = [await seat(url, ['Ada']), await seat(url, ['Ada'])]
  const phone = new Browser(url, first.devices[0].token, { 'user-agent': IPHONE })
  const laptop = new Browser(url, second.devices[0].token)
  expect(await phone.profile()).toMatchObject({ id: idOf(first.devices[0]), name: 'Ada' })
  await phone.must('PATCH', 'me/profile', { look: FOX })

  const { status, body } = await phone.ask('POST', 'me/links')
  expect([status, body.key]).toEqual([201, expect.stringMatching(/^[\dA-Z]{10}$/)])
  expect(tablesWith(dataDir, body.key)).toEqual([])
  const typed = ` ${body.key.slice(0, 5)} – ${body.key.slice(5)}\n`.toLowerCase()
  expect(await laptop.claim(typed.replaceAll('0', 'o').replaceAll('1', 'l'))).toBe('ok')
  expect(await new Browser(url).claim(body.key)).toBe('invalid_key')
  expect(await new Browser(url).claim(`${url}me/link#key=${await laptop.key()}.`)).toBe('ok')

  expect(await laptop.profile()).toEqual({
    id: await phone.id(),
    name: 'Ada',
    look: FOX,
    main: expect.any(String),
    people: [{ id: expect.any(String), name: 'Ada', look: FOX }],
  })
  expect(idOf(await visit(url, first.code, laptop.token))).toBe(idOf(first.devices[0]))
  const there = await visit(url, second.code, phone.token)
  expect([idOf(there), roomOf(there).host]).toEqual(Array(2).fill(await phone.id()))
  expect(await phone.devices()).toMatchObject([
    { system: 'iPhone', browser: 'Safari', current: true },
    { current: false },
    { current: false },
  ])
})

test('a key that has worked says so to its claimer alone, until that device is unlinked', async () => {
  const clock = new TestClock()
  const { url } = await appFor({ clock })
  const [phone, laptop] = [new Browser(url), new Browser(url)]
  const key = await phone.key()
  const preview = async (who: Browser) => (await who.ask('POST', 'me/links/preview', { key })).body
  expect(await preview(laptop)).toMatchObject({ own: false, claimed: false })
  expect(await times(2, () => laptop.claim(key))).toEqual(['ok', 'ok'])
  clock.advance(60 * MINUTE_MS)
  expect(await preview(laptop)).toMatchObject({ kind: 'link', own: true, claimed: true })
  expect([await laptop.claim(key), await phone.claim(key)]).toEqual(['ok', 'invalid_key'])
  await phone.unlink(laptop)
  expect(await laptop.claim(key)).toBe('invalid_key')
  expect(await preview(laptop)).toMatchObject({ code: 'invalid_key' })
})

test('a key lasts ten minutes and outlives a restart, and guesses are limited', async () => {
  const clock = new TestClock()
  const app = await limited({ clock })
  const [ada, guesser] = [new Browser(app.url), new Browser(app.url)]
  const [early, late] = [await ada.key(), await ada.key()]
  await app.restart()
  clock.advance(10 * MINUTE_MS - 1)
  expect(await new Browser(app.url).claim(early)).toBe('ok')
  clock.advance(1)
  expect(await guesser.claim(late)).toBe('invalid_key')
  for (const key of ['', 'no key', '0'.repeat(5000)])
    expect(await guesser.claim(key)).toBe('invalid_key')

  const answers = []
  for (let n = 0; n < 60; n++) answers.push(await new Browser(app.url).claim('ABCDE12345'))
  expect([count(answers, 'invalid_key'), count(answers, 'rate_limited')]).toEqual([56, 4])
  expect(await guesser.claim(await ada.key())).toBe('rate_limited')
})

test('a class on one address links its phones, each with a slip, and meets no limit', async () => {
  const { url } = await limited()
  await times(35, async () => {
    const [laptop, phone] = [new Browser(url), new Browser(url)]
    for (const device of [laptop, phone]) {
      await device.must('POST', 'me/restore')
      await device.must('POST', 'me/cookie')
      await device.must('PATCH', 'me/profile', { name: 'Pupil' })
    }
    expect(await phone.claim('ABCDE12345')).toBe('invalid_key')
    await laptop.key()
    await phone.linkTo(laptop)
    const { secret } = await phone.must('POST', 'me/recovery')
    await new Browser(url).must('POST', 'me/recovery/claim', { secret })
  })
})

test('a person’s id has no control characters, in a request or a command', async () => {
  const { url } = await appFor({ clock: new TestClock() })
  const { devices } = await seat(url, ['Ada'])
  for (const person of ['a\0b', 'a\nb', '\ud800']) {
    const { body } = await new Browser(url).ask('POST', 'daily', { date: '2030-01-01', person })
    expect(body.code).toBe('bad_request')
    expect(await attempt(devices[0], { type: 'sit', name: 'Bo', person })).toBe('bad_request')
  }
})

test('one of many claims wins a key, and links that cross or chain make one player', async () => {
  const { url } = await appFor()
  const key = await new Browser(url).key()
  expect(count(await times(8, () => new Browser(url).claim(key)), 'ok')).toBe(1)

  const ring = await times(5, async () => new Browser(url))
  const keys = await Promise.all(ring.map((each) => each.key()))
  expect(count(await times(5, (n) => ring[n].claim(keys[(n + 1) % 5])), 'ok')).toBe(5)
  expect(new Set(await times(5, (n) => ring[n].id())).size).toBe(1)
  expect((await ring[0].must('GET', 'me/export')).holders).toHaveLength(5)
})

test('past the limit on devices a key stays open, and a recovery link still works', async () => {
  const clock = new TestClock()
  const { url } = await appFor({ clock, limits: { devicesPerPlayer: 2 } })
  const [ada, third, fourth] = [new Browser(url), new Browser(url), new Browser(url)]
  const second = await new Browser(url).linkTo(ada)
  clock.advance(1)
  const [key, { secret }] = [await ada.key(), await ada.must('POST', 'me/recovery')]
  expect(await third.claim(key)).toBe('limit_reached')
  expect(await third.id()).not.toBe(await ada.id())

  await fourth.must('POST', 'me/recovery/claim', { secret })
  expect(await fourth.id()).toBe(await ada.id())
  expect(await second.id()).not.toBe(await ada.id())
  await fourth.must('POST', 'me/forget')
  expect(await third.claim(key)).toBe('invalid_key')
})

test('unlinking ends a device’s seat, cookie, keys and recovery link, even the first device’s', async () => {
  const { url } = await appFor()
  const { code, devices } = await seat(url, ['Ada'])
  const lost = new Browser(url, devices[0].token)
  const [id, laptop] = [await lost.id(), await new Browser(url).linkTo(lost)]
  await lost.must('POST', 'me/cookie')
  await lost.must('POST', 'me/people', { name: 'Tom' })
  const [key, { secret }] = [await lost.key(), await lost.must('POST', 'me/recovery')]
  const [{ id: laptopId }] = await laptop.devices()
  const [ada, tom] = (await laptop.profile()).people
  await laptop.unlink(lost)

  await devices[0].until(({ hello, status }) => status === 'online' && hello?.device !== id)
  expect(await attempt(devices[0], { type: 'start' })).toBe('not_host')
  expect(await attempt(await visit(url, code, laptop.token), { type: 'start' })).toBe('ok')
  const fresh = Object.assign(new Browser(url), { cookie: lost.cookie })
  expect(await fresh.must('POST', 'me/restore')).toEqual({ profile: null })
  expect(await fresh.claim(key)).toBe('invalid_key')
  expect((await fresh.ask('POST', 'me/recovery/claim', { secret })).body.code).toBe('invalid_key')

  for (const outsider of [lost, new Browser(url), new Browser(url, id)]) {
    expect(await outsider.must('GET', 'me/export')).toMatchObject({
      name: '',
      people: [],
      tables: [],
    })
    expect(await outsider.devices()).toHaveLength(1)
    expect((await outsider.ask('DELETE', `me/devices/${laptopId}`)).status).toBe(404)
    expect((await outsider.ask('PUT', `me/people/${tom.id}`, { name: 'X' })).status).toBe(404)
    await outsider.must('DELETE', `me/people/${tom.id}`)
    await outsider.must('PATCH', 'me/profile', { name: 'Eve' })
    await outsider.must('DELETE', 'me')
  }
  expect(await laptop.profile()).toMatchObject({ id, name: 'Ada', people: [ada, tom] })
})

test('every route of a player needs a token, and takes no cookie in its place', async () => {
  const { url } = await appFor()
  const ada = new Browser(url)
  await ada.must('POST', 'me/cookie')
  const { paths } = await ada.must('GET', 'openapi.json')
  const routes = Object.entries(paths).filter(([path]) => /^\/api\/me(\/|$)/.test(path))
  expect(routes.length).toBeGreaterThan(12)
  for (const [path, methods] of routes) {
    for (const method of Object.keys(methods)) {
      const body = method.startsWith('p')
        ? { name: 'Eve', key: newToken(), secret: 'x' }
        : undefined
      const asked = path.slice('/api/'.length).replace(/\{\w+\}/, 'ABCDEF')
      const { status } = await ada.ask(method.toUpperCase(), asked, body, { authorization: '' })
      expect([400, 401], `${method} ${path}`).toContain(status)
    }
  }
})
