import { fetchRecord, fetchRoom, newToken } from '@tenk/client'
import { describe, expect, test } from 'vitest'
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../src/lib/clock.ts'
import { loadedDice, TestClock } from './support/app.ts'
import { Browser } from './support/players.ts'
import { glance, slowGame, turnsOf } from './support/slow.ts'
import { appFor, attempt, begin, gameOf, move, must, seat, visit } from './support/table.ts'
import { post, wired } from './support/wire.ts'

const BUST = [2, 3, 4, 6, 6]

describe.each([
  ['set back an hour', 0, -HOUR_MS],
  ['corrected from 40 days ahead', 40 * DAY_MS, -40 * DAY_MS],
  ['set ahead an hour', 0, HOUR_MS],
])('when the date is %s', (_, error, shift) => {
  async function server(env: object, limits = {}) {
    const clock = new TestClock()
    clock.shiftDate(error)
    return {
      clock,
      app: await appFor({ clock, env, limits, dice: loadedDice([BUST, BUST, BUST, BUST]) }),
    }
  }

  test('a bot keeps its pace, across a restart too', async () => {
    const { app, clock } = await server({ BOT_PACE_MS: '1000' })
    const { code, devices } = await seat(app.url, ['Ada'], { target: 1000 })
    await must(devices[0], { type: 'addBot', level: 'easy' })
    await must(devices[0], { type: 'start' })
    async function expectBotMoveIn(ms: number, ada) {
      const { step } = gameOf(ada)
      clock.advance(ms - 1)
      await must(ada, { type: 'chat', text: '.' })
      expect(gameOf(ada).step).toBe(step)
      clock.advance(1)
      await ada.until(({ game }) => game.step === step + 1)
    }
    await move(devices[0], 'roll')
    clock.shiftDate(shift)
    await expectBotMoveIn(2000, devices[0])
    await move(devices[0], 'roll')
    devices[0].close()
    await app.restart(() => clock.shiftDate(shift))
    await expectBotMoveIn(2000, await visit(app.url, code, devices[0].token))
  })

  test('the move clock neither gains nor loses', async () => {
    const { app, clock } = await server({})
    const { code, devices } = await begin(app.url, ['Ada', 'Bo', 'Cy'])
    await must(devices[0], { type: 'configure', clockSeconds: 30 })
    clock.advance(10 * SECOND_MS)
    clock.shiftDate(shift)
    const tab = await wired(app.url, code)
    await tab.socket.emitWithAck('probe')
    expect(tab.latest('clock').remainingMs).toBe(20_000)
  })

  test('limits come free at their usual rate', async () => {
    const once = { burst: 1, refillMs: 1000 }
    const { app, clock } = await server(
      { RATE_LIMITS: 'on' },
      { commands: once, roomsPerAddress: once },
    )
    const { code } = await (await post(app.url, 'api/rooms', {})).json()
    const tab = await wired(app.url, code)
    const tryBoth = async () => [
      await tab.attempt({ type: 'sit', name: '' }),
      (await post(app.url, 'api/rooms', {})).status,
    ]
    await tryBoth()
    clock.shiftDate(shift)
    expect(await tryBoth()).toEqual(['rate_limited', 429])
    clock.advance(1000)
    expect(await tryBoth()).toEqual(['ok', 201])
  })
})

test('a seat link that was made 40 days ahead does not stay good for 40 days', async () => {
  const clock = new TestClock()
  const { url } = await appFor({ clock })
  const [{ code, devices }, key] = [await seat(url, ['Ada']), newToken()]
  clock.shiftDate(40 * DAY_MS)
  await must(devices[0], { type: 'offerSeat', seat: 1, key })
  clock.shiftDate(-40 * DAY_MS)
  clock.advance(10 * MINUTE_MS)
  expect(await attempt(await visit(url, code), { type: 'claimSeat', key })).toBe('invalid_key')
})

describe.each([
  ['a year ahead', 365 * DAY_MS],
  ['sixty years behind', -60 * 365 * DAY_MS],
])('after a start with the date %s', (_, error) => {
  test('deadlines, keys and unfinished games are as if it had been right', async () => {
    const clock = new TestClock()
    const app = await appFor({ clock, env: { RETENTION_DAYS: '7' } })
    const { url } = app
    const [earlier, live, lobby] = [
      await slowGame(url, 8),
      await begin(url, ['Ada', 'Bo']),
      await seat(url, ['Ada']),
    ]
    for (const { devices } of [earlier, live, lobby]) for (const it of devices) it.close()

    await app.restart(() => clock.shiftDate(error))
    const key = await new Browser(url).key()
    clock.advance(HOUR_MS)
    await expect.poll(() => app.logged.join()).toContain('Old rooms cleared')
    await app.restart(() => clock.shiftDate(-error))

    expect(await new Browser(url).claim(key)).toBe('invalid_key')
    expect((await fetchRoom(url, live.code)).value.phase).toBe('playing')
    expect((await fetchRoom(url, lobby.code)).value.phase).toBe('lobby')
    const later = await slowGame(url, 8)
    const left = [earlier, later].map(async ({ code }) => (await glance(url, code)).remainingMs)
    expect(await Promise.all(left)).toEqual([7 * HOUR_MS, 8 * HOUR_MS])
    const { startedAt } = (await fetchRecord(url, later.gameId)).value
    expect(startedAt).toBe(new Date(clock.now()).toISOString())
    clock.advance(8 * HOUR_MS)
    await expect.poll(() => turnsOf(url, later.gameId)).toEqual(['0:standIn'])
  })
})

test('a turn of 8 hours lasts 8 hours, though the clock is set back one', async () => {
  const clock = new TestClock()
  const { url } = await appFor({ clock })
  const { code, gameId } = await slowGame(url, 8)
  clock.advance(2 * HOUR_MS)
  clock.shiftDate(-HOUR_MS)
  expect((await glance(url, code)).remainingMs).toBe(6 * HOUR_MS)
  clock.advance(6 * HOUR_MS)
  await expect.poll(() => turnsOf(url, gameId)).toEqual(['0:standIn'])
})
