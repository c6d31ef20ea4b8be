import type { BotSpeed } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { loadedDice, TestClock } from './support/app.ts'
import { appFor, attempt, gameOf, move, must, roomOf, seat, visit } from './support/table.ts'

const BUST = [2, 3, 4, 6, 6]
const GOOD = [1, 1, 1, 2, 3]

/** Ada and two bots. Her first throw is a bust, and each bot's is one to bank. */
async function table(botSpeed?: BotSpeed) {
  const clock = new TestClock()
  const dice = loadedDice([BUST, GOOD, GOOD])
  const app = await appFor({ clock, dice, env: { BOT_PACE_MS: '1000' } })
  const { code, devices } = await seat(app.url, ['Ada'])
  const [ada] = devices
  await must(ada, { type: 'addBot', level: 'steady' })
  await must(ada, { type: 'addBot', level: 'steady' })
  await must(ada, { type: 'configure', botSpeed })
  await must(ada, { type: 'start' })
  const stepAfter = async (ms: number) => {
    clock.advance(ms)
    await must(ada, { type: 'chat', text: '.' })
    return gameOf(ada).step
  }
  return { app, code, ada, stepAfter }
}

test('relaxed bots pause for twice as long', async () => {
  const { ada, stepAfter } = await table('relaxed')
  expect(roomOf(ada).botSpeed).toBe('relaxed')
  await move(ada, 'roll')
  expect([await stepAfter(3999), await stepAfter(1)]).toEqual([2, 3])
})

test('instant bots make no pause', async () => {
  const { ada } = await table('instant')
  await move(ada, 'roll')
  await ada.until(({ game }) => game.turn === 0)
  expect(gameOf(ada).scores).toEqual([0, 1000, 1000])
})

test('a skip ends that turn at once, and no other, however often or late it comes', async () => {
  const { ada, stepAfter } = await table()
  await move(ada, 'roll')
  const skip = { type: 'skip', step: gameOf(ada).step } as const
  // The bot has thrown since the step that Ada saw.
  expect(await stepAfter(2000)).toBe(3)
  await Promise.all([must(ada, skip), attempt(ada, skip)])
  await ada.until(({ game }) => game.turn === 2)
  expect(gameOf(ada).last).toMatchObject({ type: 'bank', by: 'bot', points: 1000 })
  expect(await attempt(ada, skip)).toBe('stale')
  expect([await stepAfter(999), await stepAfter(1)]).toEqual([4, 5])
})

test('only someone in the game skips', async () => {
  const { app, code, ada } = await table()
  await move(ada, 'roll')
  const bo = await visit(app.url, code)
  expect(await attempt(bo, { type: 'skip', step: 2 })).toBe('not_seated')
  await must(bo, { type: 'reserve', name: 'Bo' })
  expect(await attempt(bo, { type: 'skip', step: 2 })).toBe('not_seated')
})

test('nothing hurries a person or their stand-in', async () => {
  const { ada, stepAfter } = await table('instant')
  expect(await attempt(ada, { type: 'skip', step: 1 })).toBe('wrong_phase')
  await must(ada, { type: 'standIn', seat: 1 })
  expect(await attempt(ada, { type: 'skip', step: 1 })).toBe('wrong_phase')
  expect(await stepAfter(999)).toBe(1)
})
