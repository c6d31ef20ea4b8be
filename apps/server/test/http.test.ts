import { readdirSync } from 'node:fs'
import { fetchRecord, fetchRoom, newToken } from '@tenk/client'
import { errorSchema } from '@tenk/protocol'
import { PRESETS } from '@tenk/rules'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { DIST, seededDice } from './support/app.ts'
import { reachInto } from './support/sqlite.ts'
import { appFor, begin, gameOf, move, must, newRoom, roomOf, seat, visit } from './support/table.ts'
import { post, wired } from './support/wire.ts'

const text = async (address: string) => (await fetch(address)).text()

describe('POST /api/rooms', () => {
  test.each([
    ['', PRESETS.classic],
    [{}, PRESETS.classic],
    [{ rules: 'farkle' }, PRESETS.farkle],
    [{ rules: { preset: 'tenk', target: 5000 } }, { ...PRESETS.tenk, target: 5000 }],
  ])('takes %j', async (body, rules) => {
    const { url } = await appFor()
    const response = await post(url, 'api/rooms', body)
    const created = await response.json()
    expect([response.status, created.url]).toEqual([201, `${url}r/${created.code}`])
    expect(roomOf(await visit(url, created.code)).rules).toEqual(rules)
  })

  test.each([
    [{ rules: { target: 123 } }, 'rules.target: must be a multiple of 50 from 1000 to 20000'],
    [{ rules: { targte: 5000 } }, 'targte'],
    [{ rules: 'chess' }, '"classic"|"tenk"|"farkle"'],
    ['{"rules":', 'JSON'],
  ])('says what is wrong with %j', async (body, message) => {
    const { url } = await appFor()
    const response = await post(url, 'api/rooms', body)
    expect(response.status).toBe(400)
    expect(await response.json()).toEqual({
      code: 'bad_request',
      message: expect.stringContaining(message),
    })
  })
})

test('a malformed body or address gets a code and a message, never a server error', async () => {
  const { url } = await appFor()
  const junk = fc.jsonValue({ maxDepth: 2 })
  const numbers = fc.oneof(fc.array(fc.constantFrom(-50, 0, 1, 5, 50, 25_000, 1e9)), junk)
  const fields = {
    rules: fc.oneof(fc.constant('tenk'), junk),
    password: junk,
    scores: numbers,
    dice: numbers,
    hand: junk,
  }
  const body = fc.oneof(fc.string(), junk, fc.record(fields, { requiredKeys: [] }))
  const tail = fc.oneof(
    fc.string({ unit: 'grapheme' }).map(encodeURIComponent),
    fc.constantFrom('%', '%00', 'x'.repeat(300)),
  )
  const property = fc.asyncProperty(body, tail, async (body, tail) => {
    const posts = ['api/rooms', 'api/advice'].map((path) => post(url, path, body))
    const gets = [`api/rooms/x${tail}`, `api/games/x${tail}`, `assets/x${tail}`].map((path) =>
      fetch(url + path),
    )
    for (const response of await Promise.all([...posts, ...gets])) {
      const json = await response.json()
      expect(response.status).toBeLessThan(500)
      if (!response.ok) expect(errorSchema.parse(json)).toEqual(json)
    }
  })
  await fc.assert(property, { seed: 3, numRuns: 200 })
})

describe('a page', () => {
  test('of a room reads as an invitation, with the name as text, and changes nothing', async () => {
    const { url, dataDir } = await appFor()
    const { code } = await seat(url, [`"><b>$&'`])
    const entries = () => reachInto(dataDir).prepare('select * from log').all()
    const before = entries()
    const page = await text(`${url}r/${code.toLowerCase()}`)
    expect(page).toContain(
      'content="\u2068&#34;&#62;&#60;b&#62;$&#38;&#39;\u2069 invites you to play 10,000"',
    )
    expect(page).not.toContain('<b>')
    expect(page).toContain(`<meta property="og:image" content="${url}preview.png">`)
    expect(entries()).toEqual(before)
  })

  test.each(['r/AAAAAA', 'r/AAAAAA/tv', 'g/nothing', 'no/such/page'])(
    'at %s is a 404 that can say so',
    async (path) => {
      const { url } = await appFor()
      const response = await fetch(url + path, { headers: { accept: 'text/html' } })
      const [, base] = /<base href="(.*?)">/.exec(await response.text())
      expect([response.status, new URL(base, url + path).href]).toEqual([404, url])
    },
  )

  test('is found whatever people and messengers do to its link', async () => {
    const { url } = await appFor()
    const { code, devices } = await begin(url, ['Ada', 'Bo', 'Cy'])
    const { id } = gameOf(devices[0])
    const links = {
      'invites you': [
        `r/${code}.`,
        `r/${code}%23seat=${newToken()}`,
        `R/${code}`,
        `r/${code})`,
        `R/${code}/TV`,
        `r/${code}/tv,`,
      ],
      'A game of 10,000': [`g/${id}.`, `G/${id.toUpperCase()}`, `g/${id}%29!`, `g/${id}/.,`],
      'Play the dice game': ['fair', 'FAIR', 'fair.'],
    }
    for (const [words, paths] of Object.entries(links)) {
      for (const path of paths) {
        const response = await fetch(url + path)
        expect([response.status, await response.text()], path).toEqual([
          200,
          expect.stringContaining(words),
        ])
      }
    }
    for (const file of ['icon.svg', 'manifest.webmanifest']) {
      expect((await fetch(url + file)).headers.get('content-type')).not.toContain('html')
    }
    expect((await fetch(`${url}unfair`)).status).toBe(404)
  })

  test('has a strict policy that also works over plain HTTP', async () => {
    const { url } = await appFor()
    const policy = (await fetch(url)).headers.get('content-security-policy')
    expect(policy).toContain("default-src 'self'")
    expect(policy).toMatch(/script-src 'self' 'sha256-[\w+/]{43}=';/)
    expect(policy).not.toMatch(/unsafe|upgrade-insecure|\*/)
  })

  test('has its assets precompressed and cached by hash, and is not cached itself', async () => {
    const { url } = await appFor()
    const script = readdirSync(`${DIST}/web/assets`).find((name) => name.endsWith('.js'))
    const { headers } = await fetch(`${url}assets/${script}`, {
      headers: { 'accept-encoding': 'br' },
    })
    expect(headers.get('content-encoding')).toBe('br')
    expect(headers.get('cache-control')).toContain('immutable')
    expect(headers.get('vary')).toMatch(/accept-encoding/i)
    expect((await fetch(url)).headers.get('cache-control')).toBe('no-store')
  })

  test('under a sub-path is served whether or not the proxy takes it off', async () => {
    const { url } = await appFor({ env: { PUBLIC_URL: 'https://example.com/dice' } })
    for (const root of [url, `${url}dice/`]) {
      const created = await (await post(root, 'api/rooms', {})).json()
      expect(created.url).toBe(`https://example.com/dice/r/${created.code}`)
      expect(await text(`${root}r/${created.code}/tv`)).toContain('<base href="../../">')
      expect((await visit(root, created.code)).state.hello.shareUrl).toBe(
        'https://example.com/dice/',
      )
    }
    expect((await fetch(`${url}dice`)).url).toBe(`${url}dice/`)
  })
})

test('tokens, seat keys and live dice secrets are in no log, push or route', async () => {
  const { url, logged, dataDir } = await appFor({ dice: seededDice(9) })
  const twin = seededDice(9)
  const [live, next, key] = [twin.drawSecret(), twin.drawSecret(), newToken()]
  const { code, devices } = await begin(url, ['Ada', 'Bo'], 'tenk')
  const watcher = await wired(url, code)
  await must(devices[1], { type: 'offerSeat', seat: 2, key })
  await move(devices[0], 'roll')
  const { id } = gameOf(devices[0])
  const paths = [
    `r/${code}`,
    `api/rooms/${code}`,
    `g/${id}`,
    `api/games/${id}`,
    `api/games/${id}/review`,
  ]
  const shown = async () =>
    JSON.stringify([logged, watcher.heard, await Promise.all(paths.map((it) => text(url + it)))])
  const tokens = [key, ...devices.map(({ token }) => token)]
  for (const secret of [live, next, ...tokens]) expect(await shown()).not.toContain(secret)

  await must(devices[0], { type: 'end', gameId: id })
  expect((await fetchRecord(url, id)).value.fairness.secret).toBe(live)
  expect(await shown()).not.toContain(next)
  const stored = JSON.stringify(
    ['log', 'rooms'].map((it) => reachInto(dataDir).prepare(`select * from ${it}`).all()),
  )
  for (const token of tokens) expect(stored).not.toContain(token)
})

test('a room is summarised for the home page', async () => {
  const { url } = await appFor()
  const { code, devices } = await begin(url, ['Ada', 'Bo', 'Cy'])
  const toMove = devices[0].state.hello.device
  expect((await fetchRoom(url, code)).value).toEqual({
    code,
    phase: 'playing',
    players: ['Ada', 'Bo', 'Cy'],
    toMove,
  })
})

test('metrics are absent by default, and need their token otherwise', async () => {
  expect((await fetch(`${(await appFor()).url}metrics`)).status).toBe(404)
  const METRICS_TOKEN = newToken()
  const { url } = await appFor({ env: { METRICS_TOKEN } })
  await (await wired(url, await newRoom(url))).send({ type: 'start' })
  expect((await fetch(`${url}metrics`)).status).toBe(403)
  const response = await fetch(`${url}metrics`, {
    headers: { authorization: `Bearer ${METRICS_TOKEN}` },
  })
  expect(await response.text()).toContain('tenk_commands_total{answer="not_host"} 1')
})

test('the OpenAPI description has every route, with its schemas', async () => {
  const { url } = await appFor()
  const { paths } = await (await fetch(`${url}api/openapi.json`)).json()
  expect(Object.keys(paths)).toEqual(
    expect.arrayContaining([
      ...['/api/advice', '/api/games/{id}', '/api/games/{id}/review', '/api/server'],
      ...['/api/rooms', '/api/rooms/{code}', '/healthz', '/readyz'],
      ...['/api/me', '/api/me/alerts', '/api/clubs/{code}/night/next', '/api/daily'],
    ]),
  )
  for (const [path, methods] of Object.entries(paths)) {
    for (const { summary } of Object.values(methods)) expect.soft(summary, path).toBeTruthy()
  }
  expect(JSON.stringify(paths['/api/rooms'].post.requestBody)).toContain('"multipleOf":50')
})
