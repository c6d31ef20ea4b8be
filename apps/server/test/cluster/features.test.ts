import { fetchRecord, newToken } from '@tenk/client'
import { expect, test } from 'vitest'
import { MINUTE_MS } from '../../src/lib/clock.ts'
import { loadedDice, TestClock } from '../support/app.ts'
import { useBacking } from '../support/backing.ts'
import {
  appFor,
  begin,
  gameOf,
  idOf,
  inStep,
  move,
  must,
  newRoom,
  roomOf,
  visit,
} from '../support/table.ts'
import { wired } from '../support/wire.ts'

const GOOD = [1, 1, 1, 2, 3]
const backing = useBacking()

/** Their clock stands still, so nothing reaches the other server by polling: only through Redis. */
async function twoServers() {
  const [env, clock] = [await backing.env(), new TestClock()]
  const apps = await Promise.all(
    [1, 2].map(() => appFor({ env, clock, dice: loadedDice([GOOD, GOOD]) })),
  )
  const urls = apps.map(({ url }) => url)
  const connected = ({ logged }) => logged.some((line) => line.includes('Connected to Redis'))
  await expect.poll(() => apps.every(connected)).toBe(true)
  const { code, devices } = await begin(urls, ['Ada', 'Bo', 'Cy'], 'tenk')
  /** Moves time on in steps short enough for the servers to keep hearing each other. */
  async function pass(ms: number) {
    for (let left = ms; left > 0; left -= 1000) {
      clock.advance(Math.min(left, 1000))
      for (const device of devices.filter(({ state }) => state.status === 'online')) {
        await must(device, { type: 'chat', text: '.' })
      }
    }
  }
  return { urls, code, devices, pass }
}

test('presence, selections, chat and reactions cross servers', async () => {
  const { urls, code, devices } = await twoServers()
  const [ada, bo] = devices
  await ada.until(({ room }) => room.seats.every(({ present }) => present))
  await move(ada, 'roll')
  await move(ada, 'bank', [0, 1, 2])
  await inStep(devices)
  await move(bo, 'roll')
  bo.signal({ type: 'select', step: gameOf(bo).step, hold: [1] })
  await ada.until(({ selection }) => selection.join() === '1')

  const watcher = await wired(urls[0], code)
  await bo.until(({ room }) => room.watching === 1)
  bo.signal({ type: 'react', reaction: '🍀' })
  await must(bo, { type: 'chat', text: 'Hello' })
  await expect.poll(() => watcher.latest('chat')?.[0].text).toBe('Hello')
  expect(watcher.latest('reaction')).toMatchObject({ seat: 2 })
  expect(watcher.heard.filter(({ event }) => event === 'game')).toHaveLength(1)
  bo.close()
  await ada.until(({ room }) => !room.seats[1].present)
})

test('a seat moves to a device on another server', async () => {
  const { urls, code, devices } = await twoServers()
  const [key, tablet] = [newToken(), await visit(urls[1], code)]
  await must(devices[0], { type: 'offerSeat', seat: 1, key })
  await must(tablet, { type: 'claimSeat', key })
  await devices[0].until(({ room }) => room.host === idOf(tablet))
  expect([await move(devices[0], 'roll'), await move(tablet, 'roll')]).toEqual(['not_seated', 'ok'])
})

test('a clock that runs out on both servers finishes the turn once', async () => {
  const { urls, devices, pass } = await twoServers()
  await must(devices[0], { type: 'configure', clockSeconds: 10 })
  await devices[1].until(({ deadline }) => deadline !== null)
  await pass(10_000)
  for (const device of devices)
    await device.until(({ game, deadline }) => game.turn === 1 && deadline !== null)
  const { moves } = (await fetchRecord(urls[1], gameOf(devices[1]).id)).value
  expect(moves.map(({ type, by }) => `${type} ${by}`)).toEqual(['roll standIn', 'bank standIn'])
})

test("a stand-in is called, and the host's role lent, from another server", async () => {
  const { devices, pass } = await twoServers()
  const [ada, bo] = devices
  ada.close()
  await bo.until(({ room }) => !room.seats[0].present)
  await pass(2 * MINUTE_MS)
  await bo.until(({ stalled, room }) => stalled && room.host === idOf(bo))
  await must(bo, { type: 'standIn', seat: 1 })
  await devices[2].until(({ game }) => game.turn === 1)
  expect(roomOf(bo).owner).toBe(idOf(ada))
})

test('one command sent to two servers at once is done once', async () => {
  const { urls } = await twoServers()
  const [code, token] = [await newRoom(urls[0]), newToken()]
  const tabs = await Promise.all(urls.map((url) => wired(url, code, token)))
  for (let n = 0; n < 10; n++) {
    const sit = { id: `sit ${n}`, type: 'sit', name: '' }
    expect(await Promise.all(tabs.map((tab) => tab.attempt(sit)))).toEqual(['ok', 'ok'])
  }
  await tabs[0].send({ type: 'start' })
  const taps = await Promise.all(
    tabs.map((tab) => tab.attempt({ type: 'roll', step: 1, hold: [] })),
  )
  expect(taps.sort()).toEqual(['ok', 'stale'])
  for (const tab of tabs)
    await expect.poll(() => tab.latest('game')).toMatchObject({ step: 2, seats: { length: 10 } })
})

test('without Redis, servers still follow each other through the database', async () => {
  const env = { DATABASE_URL: await backing.postgres.newDatabase() }
  const urls = [(await appFor({ env, dice: loadedDice([GOOD]) })).url, (await appFor({ env })).url]
  const { devices } = await begin(urls, ['Ada', 'Bo', 'Cy'])
  await move(devices[0], 'roll')
  await inStep(devices)
  expect(gameOf(devices[1]).dice).toEqual(GOOD)
})
