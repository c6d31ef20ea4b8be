import { fetchAdvice } from '@tenk/client'
import { expect, test } from 'vitest'
import { MINUTE_MS } from '../../src/lib/clock.ts'
import { LIMITS } from '../../src/features/limits.ts'
import { loadedDice, TestClock } from '../support/app.ts'
import { appFor, gameOf, move, must, seat } from '../support/table.ts'
import { faultyWorkers } from '../support/workers.ts'

const THROWS = [
  [2, 3, 4, 6, 6],
  [1, 1, 1, 2, 3],
]

/** A table at which the bot has thrown, and its worker has been given the choice. */
async function botToChoose(how: 'exits' | 'throws' | 'hangs', moveMs: number) {
  const [workers, clock] = [faultyWorkers(), new TestClock()]
  const limits = { jobMs: { ...LIMITS.jobMs, move: moveMs } }
  const app = await appFor({ dist: workers.dist, dice: loadedDice(THROWS), clock, limits })
  const [ada] = (await seat(app.url, ['Ada'], { target: 2000 })).devices
  await must(ada, { type: 'addBot', level: 'steady' })
  await must(ada, { type: 'start' })
  workers.fail('move', how)
  await move(ada, 'roll')
  await expect.poll(() => (clock.advance(1000), workers.jobs('move'))).toBeGreaterThan(0)
  return { workers, clock, app, ada }
}

test("a room answers while the bots' worker hangs", async () => {
  const { ada } = await botToChoose('hangs', 60 * MINUTE_MS)
  await must(ada, { type: 'chat', text: 'Hello?' })
  await must(ada, { type: 'end', gameId: gameOf(ada).id })
  expect(gameOf(ada).over).toBe(true)
})

test.each([
  ['exits', 'terminated Unexpectedly'],
  ['throws', 'A fault in the worker'],
  ['hangs', 'timed out'],
] as const)("a bots' worker that %s is logged and replaced", async (how, words) => {
  const { workers, clock, app, ada } = await botToChoose(how, 2000)
  await expect.poll(() => app.logged.join()).toContain(words)
  workers.mend('move')
  await expect
    .poll(() => (clock.advance(1000), gameOf(ada).last))
    .toMatchObject({ type: 'bank', by: 'bot' })
})

test('advice whose worker exits is unavailable once, and a solve is tried again', async () => {
  const [workers, clock] = [faultyWorkers(), new TestClock()]
  const { url, logged } = await appFor({ dist: workers.dist, clock })
  const ask = () =>
    fetchAdvice(url, { rules: { target: 1000 }, scores: [0, 0], hand: 0, dice: [1, 2] })
  workers.fail('advise', 'exits')
  workers.fail('solve', 'exits')
  expect((await ask()).code).toBe('unavailable')
  await expect.poll(() => logged.join()).toContain('could not be solved')
  workers.mend('advise')
  workers.mend('solve')
  expect((await ask()).estimate.exact).toBe(false)
  clock.advance(MINUTE_MS)
  await expect.poll(async () => (await ask()).value?.exact).toBe(true)
})
