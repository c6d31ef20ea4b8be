import { fetchRecord, fetchRoom } from '@tenk/client'
import { verifyRecord } from '@tenk/rules'
import { expect, test } from 'vitest'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../src/lib/clock.ts'
import { TestClock } from './support/app.ts'
import { gauge, METRICS_TOKEN } from './support/metrics.ts'
import { appFor, begin, gameOf, must, newRoom, seat, visit } from './support/table.ts'

async function server(env = {}) {
  const clock = new TestClock()
  const app = await appFor({ clock, env: { METRICS_TOKEN, ...env } })
  const sweeps = () => app.logged.filter((line) => line.includes('Old rooms cleared')).length
  return {
    ...{ url: app.url, restart: app.restart, clock },
    /** Lets time pass with the server up, from a start, and waits for the sweeps that fall due. */
    async after(ms: number) {
      await app.restart()
      const before = sweeps()
      clock.advance(ms)
      await expect.poll(sweeps).toBe(before + (ms < HOUR_MS ? 1 : 2))
    },
    async phase(code: string) {
      const room = await fetchRoom(app.url, code)
      return room.ok ? room.value.phase : room.code
    },
  }
}

async function leftGame(url: string, ended: boolean) {
  const { code, devices } = await begin(url, ['Ada', 'Bo', 'Cy'])
  const { id } = gameOf(devices[0])
  if (ended) await must(devices[0], { type: 'end', gameId: id })
  for (const device of devices) device.close()
  return { code, id }
}

test('an empty lobby expires a day after its last visit', async () => {
  const { url, clock, after, phase } = await server()
  const [unused, visited] = [await newRoom(url), await newRoom(url)]
  clock.advance(DAY_MS - 5 * MINUTE_MS)
  ;(await visit(url, visited)).close()
  await after(MINUTE_MS)
  expect(await phase(unused)).toBe('lobby')
  await after(23 * HOUR_MS)
  expect([await phase(unused), await phase(visited)]).toEqual(['room_not_found', 'lobby'])
  await after(HOUR_MS)
  expect(await phase(visited)).toBe('room_not_found')
})

test('a lobby with people seated is kept for 30 days, or a day once they have left', async () => {
  const { url, after, phase } = await server()
  const [kept, left] = [await seat(url, ['Ada']), await seat(url, ['Bo'])]
  for (const { devices } of [kept, left]) devices[0].close()
  await after(2 * DAY_MS)
  const bo = await visit(url, left.code, left.devices[0].token)
  await must(bo, { type: 'quit', seat: 1 })
  bo.close()
  await after(27 * DAY_MS)
  expect([await phase(kept.code), await phase(left.code)]).toEqual(['lobby', 'room_not_found'])
  await after(DAY_MS + MINUTE_MS)
  expect(await phase(kept.code)).toBe('room_not_found')
})

test('nothing expires while the server is off, or by a change of the date', async () => {
  const { url, clock, restart, after, phase } = await server({ RETENTION_DAYS: '7' })
  const [empty, playing, over] = [
    await newRoom(url),
    await leftGame(url, false),
    await leftGame(url, true),
  ]
  await restart(() => clock.advance(62 * DAY_MS))
  clock.shiftDate(400 * DAY_MS)
  await after(23 * HOUR_MS)
  expect([await phase(empty), await phase(playing.code)]).toEqual(['lobby', 'playing'])
  expect((await fetchRecord(url, over.id)).ok).toBe(true)
  await after(2 * HOUR_MS)
  expect(await phase(empty)).toBe('room_not_found')
})

test('a room with someone in it does not expire', async () => {
  const { url, clock, phase } = await server()
  const [unused, { code }] = [await newRoom(url), await seat(url, ['Ada'])]
  clock.advance(2 * DAY_MS)
  await expect.poll(() => phase(unused)).toBe('room_not_found')
  expect(await phase(code)).toBe('lobby')
})

test('a game left for 30 days is ended, and finished games are kept', async () => {
  const { url, after, phase } = await server()
  const { code, id } = await leftGame(url, false)
  await after(29 * DAY_MS)
  expect(await phase(code)).toBe('playing')
  await after(DAY_MS + MINUTE_MS)
  await after(3650 * DAY_MS)
  const { value: record } = await fetchRecord(url, id)
  expect(record).toMatchObject({ over: true, winner: null })
  expect(verifyRecord(record)).toEqual([])
})

test('with RETENTION_DAYS a finished game goes, and its room once that is idle too', async () => {
  const { url, clock, after, phase } = await server({ RETENTION_DAYS: '7' })
  const idle = await leftGame(url, true)
  const busy = await begin(url, ['Ada', 'Bo', 'Cy'])
  const first = gameOf(busy.devices[0]).id
  await must(busy.devices[0], { type: 'end', gameId: first })
  clock.advance(6 * DAY_MS)
  await must(busy.devices[0], { type: 'start' })
  expect((await fetchRecord(url, first)).ok).toBe(true)
  await after(2 * DAY_MS)
  for (const id of [idle.id, first])
    expect((await fetchRecord(url, id)).code).toBe('game_not_found')
  expect([await phase(idle.code), await phase(busy.code)]).toEqual(['room_not_found', 'playing'])
  expect((await fetchRecord(url, gameOf(busy.devices[0]).id)).ok).toBe(true)
})

test('an idle room leaves memory, and loads again on demand', async () => {
  const { url, clock, phase } = await server()
  const { code } = await leftGame(url, false)
  await expect.poll(() => gauge(url, 'tenk_sockets')).toBe(0)
  expect(await gauge(url, 'tenk_rooms')).toBe(1)
  clock.advance(2 * MINUTE_MS)
  expect(await gauge(url, 'tenk_rooms')).toBe(0)
  expect(await phase(code)).toBe('playing')
})
