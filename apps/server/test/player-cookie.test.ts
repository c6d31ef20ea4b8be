import { newToken } from '@tenk/client'
import { expect, test } from 'vitest'
import { DAY_MS } from '../src/lib/clock.ts'
import { TestClock } from './support/app.ts'
import { Browser, tablesWith } from './support/players.ts'
import { appFor, idOf, seat, visit } from './support/table.ts'

test('the cookie is HttpOnly and strict, fits the site’s path and scheme, and is stored hashed', async () => {
  const { url, dataDir } = await appFor({ env: { PUBLIC_URL: 'https://example.org/dice/' } })
  const ada = new Browser(url)
  expect(await ada.ask('POST', 'me/restore')).toMatchObject({
    body: { profile: null },
    setCookie: null,
  })
  const attributes = async (body?: object, headers = {}) =>
    (await ada.ask('POST', 'me/cookie', body, headers)).setCookie?.split('; ').slice(1).sort()
  const always = ['HttpOnly', 'Max-Age=34560000']
  expect(await attributes({}, { origin: 'https://example.org' })).toEqual([
    ...always,
    'Path=/dice/',
    'SameSite=Strict',
    'Secure',
  ])
  const first = ada.cookie
  expect(await attributes({ root: '/' }, { origin: new URL(url).origin })).toEqual([
    ...always,
    'Path=/',
    'SameSite=Strict',
  ])
  expect(await attributes({ root: '/; Domain=example.org' })).toBeUndefined()
  expect(first).toMatch(/^tenk_player_443=/)
  expect(ada.cookie).toBe(first.replace('443', new URL(url).port))
  expect(tablesWith(dataDir, first.split('=')[1])).toEqual([])
})

test('the cookie links a fresh token, from the game’s own pages, and does nothing else', async () => {
  const { url } = await appFor()
  const [ada, other] = [new Browser(url), new Browser(url)]
  const { id } = await ada.must('POST', 'me/cookie')
  const { secret } = await ada.must('POST', 'me/recovery')
  ada.token = newToken()
  const foreign = [
    { origin: 'http://elsewhere.test' },
    { origin: 'null' },
    { 'sec-fetch-site': 'same-site' },
  ]
  for (const headers of foreign) {
    for (const path of ['me/restore', 'me/cookie', 'me/recovery/claim']) {
      expect(await ada.ask('POST', path, { secret }, headers)).toMatchObject({
        status: 403,
        setCookie: null,
      })
    }
  }
  const value = ada.cookie.split('=')[1]
  for (const notLinked of [ada, new Browser(url, value), new Browser(url, secret)]) {
    expect(await notLinked.id()).not.toBe(id)
  }
  expect((await ada.ask('POST', 'me/recovery/claim', { secret: value })).status).toBe(400)
  expect((await ada.must('POST', 'me/restore')).profile.id).toBe(id)

  const own = await other.must('POST', 'me/cookie')
  other.cookie = ada.cookie
  expect(await other.must('POST', 'me/cookie')).toEqual(own)
  expect(other.cookie).not.toBe(ada.cookie)
})

test('two servers on one host name each keep their cookie, and one from version 1.1 still works', async () => {
  const urls = [(await appFor()).url, (await appFor()).url]
  const jar = new Map<string, string>()
  /** A browser that has lost its token, and sends all of the host's cookies to each port. */
  async function comeTo(url: string) {
    const browser = new Browser(url)
    browser.cookie = Array.from(jar, (pair) => pair.join('=')).join('; ')
    const { body, setCookie } = await browser.ask('POST', 'me/cookie')
    for (const [, name, value] of setCookie.matchAll(/(tenk_\w+)=(\w*)/g)) {
      if (value) jar.set(name, value)
      else jar.delete(name)
    }
    return body.id
  }
  const ids = [await comeTo(urls[0]), await comeTo(urls[1])]
  expect([await comeTo(urls[0]), await comeTo(urls[1])]).toEqual(ids)

  const [[name, value]] = jar
  jar.delete(name)
  jar.set('tenk_player', value)
  expect([await comeTo(urls[1]), await comeTo(urls[0])]).toEqual(ids.toReversed())
  expect([...jar.keys()].sort()).toEqual(
    urls.map((url) => `tenk_player_${new URL(url).port}`).sort(),
  )
})

test('a token that played before the cookie was tried loses nothing, and nor does the cookie', async () => {
  const { url } = await appFor()
  const [before, after] = [await seat(url, ['Ada']), await seat(url, ['Ada'])]
  const ada = new Browser(url, before.devices[0].token)
  const { id } = await ada.must('POST', 'me/cookie')
  ada.token = after.devices[0].token
  expect((await ada.must('POST', 'me/cookie')).id).toBe(id)
  expect(idOf(await visit(url, before.code, ada.token))).toBe(id)
  expect((await ada.must('GET', 'me/export')).tables).toHaveLength(2)
})

test('a browser that loses its token every fortnight stays one device, and an installed game is another', async () => {
  const clock = new TestClock()
  const { url } = await appFor({ clock })
  const safari = new Browser(url)
  const { id } = await safari.must('POST', 'me/cookie')
  const played = await seat(url, ['Ada'])
  for (const token of [played.devices[0].token, ...Array.from({ length: 12 }, newToken)]) {
    clock.shiftDate(14 * DAY_MS)
    safari.token = token
    expect((await safari.must('POST', 'me/cookie')).id).toBe(id)
  }
  const { devices, tables } = await safari.must('GET', 'me/export')
  expect([devices.length, tables.length]).toEqual([1, 1])

  const app = Object.assign(new Browser(url), { cookie: safari.cookie })
  expect((await app.must('POST', 'me/cookie', { installed: true })).id).toBe(id)
  expect(await app.devices()).toMatchObject([{ installed: true }, { installed: false }])
  await safari.unlink(app)
  safari.token = newToken()
  expect((await safari.must('POST', 'me/cookie')).id).toBe(id)
})

test('forgetting a device ends its cookie, and the recovery link works until it is replaced', async () => {
  const { url, dataDir } = await appFor()
  const ada = new Browser(url)
  const { id } = await ada.must('POST', 'me/cookie')
  const [link, { cookie }] = [await ada.must('POST', 'me/recovery'), ada]
  expect(link.url).toBe(`${url}me/recover#secret=${link.secret}`)
  expect(tablesWith(dataDir, link.secret)).toEqual([])
  expect((await ada.ask('POST', 'me/forget')).setCookie).toContain('Max-Age=0')
  expect(await ada.id()).not.toBe(id)
  expect(await Object.assign(new Browser(url), { cookie }).must('POST', 'me/restore')).toEqual({
    profile: null,
  })

  const recover = async ({ secret }: { secret: string }, browser = new Browser(url)) => {
    const { body } = await browser.ask('POST', 'me/recovery/claim', { secret })
    return body.id ?? body.code
  }
  expect([await recover(link, ada), await recover(link)]).toEqual([id, id])
  const next = await ada.must('POST', 'me/recovery')
  expect([await recover(link), await recover(next)]).toEqual(['invalid_key', id])
  await ada.must('DELETE', 'me/recovery')
  expect(await recover(next)).toBe('invalid_key')
})
