import { fetchAdvice, request } from '@tenk/client'
import { PRESETS } from '@tenk/rules'
import { advise, solve } from '@tenk/strategy'
import { expect, test } from 'vitest'
import { MINUTE_MS } from '../src/lib/clock.ts'
import { loadedDice, TestClock } from './support/app.ts'
import { gauge, METRICS_TOKEN } from './support/metrics.ts'
import { reachInto } from './support/sqlite.ts'
import { appFor, begin, gameOf, must, playOut, seat } from './support/table.ts'
import { post } from './support/wire.ts'

const small = (target = 1000) => ({ preset: 'tenk', target }) as const
const position = (rules, scores = [0, 500]) => ({ rules, scores, hand: 100, dice: [1, 5, 2, 3] })
const solved = (logged: string[]) =>
  logged
    .map((line) => JSON.parse(line))
    .filter(({ msg }) => msg === 'Rule set solved')
    .map(({ rules }) => Number(rules.split(',')[1]))

async function whenReady(ask) {
  await expect.poll(async () => (await ask()).value, { interval: 50 }).toBeTruthy()
  return (await ask()).value
}

test('advice is 202 with an estimate while the rules are solved, then exact, and kept', async () => {
  const app = await appFor()
  const first = await post(app.url, 'api/advice', position(small()))
  expect([first.status, (await first.json()).estimate.exact]).toEqual([202, false])

  const rules = { ...PRESETS.tenk, target: 1000 }
  const advice = await whenReady(() => fetchAdvice(app.url, position(small())))
  expect(advice).toEqual(advise(position(rules), solve(rules)))
  expect(advice.exact).toBe(true)
  await app.restart()
  expect((await post(app.url, 'api/advice', position(small()))).status).toBe(200)
  const alone = await fetchAdvice(app.url, position(small(), [0]))
  expect(Object.keys(alone.value.choices[0])).toEqual(['hold', 'then', 'expectedTurns'])
  expect(solved(app.logged)).toEqual([1000])
})

test('advice for three is an estimate that waits for nothing, and a bust has no choices', async () => {
  const { url } = await appFor()
  const three = position('farkle', [0, 0, 0])
  expect((await fetchAdvice(url, three)).value).toMatchObject({
    exact: false,
    choices: { length: 3 },
  })
  expect((await fetchAdvice(url, { ...three, dice: [2, 3] })).value.choices).toEqual([])
  expect((await fetchAdvice(url, { ...three, rules: 'tenk', dice: [1, 1, 1, 1, 1, 1] })).code).toBe(
    'bad_request',
  )
})

const LONG = {
  preset: 'farkle',
  target: 20_000,
  mustRollHotDice: true,
  extraOfAKind: 'double',
} as const

test('the queue is bounded, and shorter solves go ahead of a long one', async () => {
  const { url, logged } = await appFor({ limits: { solvesQueued: 2 } })
  const statuses = []
  for (const target of [19_000, 19_500, 19_950, 20_000]) {
    statuses.push((await post(url, 'api/advice', position({ ...LONG, target }))).status)
  }
  expect(statuses).toEqual([202, 202, 202, 429])
  await begin(url, ['Ada', 'Bo'], small(1400))
  await expect.poll(() => solved(logged)).toEqual([1400])
  await whenReady(() => fetchAdvice(url, position(small())))
})

test('a solve that nobody waits for is dropped', async () => {
  const clock = new TestClock()
  const { url, logged } = await appFor({ clock, env: { METRICS_TOKEN } })
  const queued = () => gauge(url, 'tenk_solves_queued')
  const [host, other] = (await seat(url, ['Ada', 'Bo'])).devices
  for (let game = 0; game < 9; game++) {
    await must(host, { type: 'setRules', rules: { ...LONG, opening: 50 * game } })
    await must(host, { type: 'start' })
    await expect.poll(queued).toBe(1)
    await must(host, { type: 'end', gameId: gameOf(host).id })
  }
  host.close()
  other.close()
  await expect.poll(() => gauge(url, 'tenk_sockets')).toBe(0)
  await whenReady(() => fetchAdvice(url, position(small())))
  expect([await queued(), solved(logged)]).toEqual([0, [1000]])

  await post(url, 'api/advice', position(LONG))
  expect(await queued()).toBe(1)
  clock.advance(2 * MINUTE_MS)
  expect(await queued()).toBe(0)
})

test('a long solve starts when a table chooses its rules, and its review tells the progress', async () => {
  const { url } = await appFor({ env: { METRICS_TOKEN } })
  const [host] = (await seat(url, ['Ada', 'Bo'])).devices
  expect(await gauge(url, 'tenk_solves_queued')).toBe(0)
  await must(host, { type: 'setRules', rules: { preset: 'zilch', target: 5000 } })
  await expect.poll(() => gauge(url, 'tenk_solves_queued')).toBe(1)
  await must(host, { type: 'start' })
  await must(host, { type: 'end', gameId: gameOf(host).id })
  const progress = async () =>
    (await request(url, 'GET /api/games/:id/review', { id: gameOf(host).id })).progress
  await expect.poll(progress, { interval: 200, timeout: 120_000 }).toBeGreaterThan(0)
  expect(await progress()).toBeLessThan(1)
})

test('rules that the solver gives up on get the estimate for good, and are not tried again', async () => {
  const app = await appFor()
  const rules = { preset: 'zehntausend', target: 20_000, bustPenalty: 500 } as const
  expect((await whenReady(() => fetchAdvice(app.url, position(rules)))).exact).toBe(false)
  await app.restart()
  expect((await fetchAdvice(app.url, position(rules))).value.exact).toBe(false)
  expect(app.logged.filter((line) => line.includes('cannot be solved'))).toHaveLength(1)
})

test('the store keeps a bounded number of solutions', async () => {
  const { url, dataDir } = await appFor({ limits: { solutionsStored: 2 } })
  for (const target of [1000, 1050, 1100])
    await whenReady(() => fetchAdvice(url, position(small(target))))
  const targets = () =>
    reachInto(dataDir)
      .prepare('select key from solutions order by key')
      .all()
      .map(({ key }) => key.split(',')[1])
  await expect.poll(targets).toEqual(['1050', '1100'])
})

test.each([
  [2, true],
  [3, false],
])('a finished game of %i has a review, exact: %s', async (players, exact) => {
  const { url } = await appFor({ dice: loadedDice([]) })
  const { devices } = await begin(url, Array(players).fill(''), small(2000))
  const { id } = gameOf(devices[0])
  expect((await request(url, 'GET /api/games/:id/review', { id })).code).toBe('wrong_phase')
  await playOut(devices)
  const review = await whenReady(() => request(url, 'GET /api/games/:id/review', { id }))
  expect(review.exact).toBe(exact)
  expect(review.forecasts.at(-1)[gameOf(devices[0]).winner]).toBe(1)
})
