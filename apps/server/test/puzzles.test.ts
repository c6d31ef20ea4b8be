import { fetchAdvice, request } from '@tenk/client'
import { PRESETS } from '@tenk/rules'
import { makePuzzle, solve } from '@tenk/strategy'
import { expect, test } from 'vitest'
import { loadedDice } from './support/app.ts'
import { appFor, begin, gameOf, playOut } from './support/table.ts'
import { post } from './support/wire.ts'
import { faultyWorkers } from './support/workers.ts'

const RULES = { preset: 'tenk', target: 2000 } as const

test('a puzzle rests on the estimate while its rules are solved, and on the solution after', async () => {
  const workers = faultyWorkers()
  const { url } = await appFor({ dist: workers.dist })
  const ask = async () =>
    (await post(url, 'api/puzzles', { rules: RULES, level: 3, seed: 7 })).json()
  workers.fail('solve', 'hangs')
  expect(await ask()).toMatchObject({ level: 2, advice: { exact: false } })

  workers.mend('solve')
  await expect.poll(async () => (await ask()).advice.exact, { interval: 200 }).toBe(true)
  const rules = { ...PRESETS.tenk, target: 2000 }
  const puzzle = await ask()
  expect(puzzle).toEqual(makePuzzle(rules, 3, 7, solve(rules)))
  expect((await fetchAdvice(url, { ...puzzle.position, rules })).value).toEqual(puzzle.advice)

  for (const bad of [{ level: 0 }, { level: 5 }, { seed: 0.5 }, { rules: 'chess' }]) {
    expect((await post(url, 'api/puzzles', bad)).status).toBe(400)
  }
})

test('puzzles past the limit are refused at once, and hold up no advice', async () => {
  const workers = faultyWorkers()
  const { url } = await appFor({ dist: workers.dist, limits: { puzzlesQueued: 1 } })
  workers.fail('puzzle', 'hangs')
  const first = post(url, 'api/puzzles', { rules: RULES })
  await expect.poll(() => workers.jobs('puzzle')).toBe(1)
  expect((await post(url, 'api/puzzles', { rules: RULES })).status).toBe(429)
  expect((await fetchAdvice(url, { scores: [0, 0, 0], hand: 0, dice: [1, 2] })).ok).toBe(true)
  workers.mend('puzzle')
  expect((await first).status).toBe(200)
})

test('a review holds no name, and does not wait for the figures of the same game', async () => {
  const workers = faultyWorkers()
  workers.fail('figures', 'hangs')
  const { url } = await appFor({ dist: workers.dist, dice: loadedDice([]) })
  const { devices } = await begin(url, ['Adelheid', 'Bartholomew', 'Cornelius'], RULES)
  await playOut(devices)
  const { value } = await request(url, 'GET /api/games/:id/review', { id: gameOf(devices[0]).id })
  expect(value.players).toHaveLength(3)
  expect(JSON.stringify(value)).not.toMatch(/Adelheid|Bartholomew|Cornelius/)
  workers.mend('figures')
})
