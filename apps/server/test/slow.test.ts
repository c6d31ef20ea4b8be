import { fetchRecord, newToken } from '@tenk/client'
import { expect, test } from 'vitest'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../src/lib/clock.ts'
import { loadedDice, seededDice, TestClock } from './support/app.ts'
import { glance, playTurn, playWeek, slowGame, turnsOf } from './support/slow.ts'
import {
  appFor,
  attempt,
  begin,
  gameOf,
  idOf,
  inStep,
  move,
  must,
  roomOf,
  visit,
} from './support/table.ts'
import { wire, wired } from './support/wire.ts'

const GOOD = [1, 1, 1, 2, 3]

/** Someone whose socket is still open as time passes counts as having been there. */
async function leave(url: string, code: string, all: { close(): unknown }[]) {
  for (const each of all) each.close()
  await expect
    .poll(async () => (await glance(url, code)).room.seats.some(({ present }) => present))
    .toBe(false)
}

async function slowServer() {
  const clock = new TestClock()
  return { ...(await appFor({ clock, dice: seededDice('slow') })), clock }
}

test('a week-long game goes through restarts, gets their time back, and each deadline acts once', async () => {
  const app = await slowServer()
  await playWeek({ ...app, urls: [app.url] })
  expect(app.logged.filter((line) => JSON.parse(line).level >= 50)).toEqual([])
})

test('a live game turns slow: its stand-ins stop, nobody stalls and the role is not lent', async () => {
  const { url, clock } = await slowServer()
  const { code, devices } = await begin(url, ['Ada', 'Bo'])
  const [ada, bo] = devices
  expect(roomOf(bo)).toMatchObject({ pace: 'live', turnHours: null })
  await must(bo, { type: 'standIn', seat: 2 })
  expect(await attempt(bo, { type: 'configure', pace: 'slow' })).toBe('not_host')
  for (const turnHours of [7, 169, 8.5])
    expect(await attempt(ada, { type: 'configure', turnHours })).toBe('bad_request')
  await must(ada, { type: 'configure', pace: 'slow', clockSeconds: 10 })
  ada.close()
  await bo.until(({ room }) => !room.seats[0].present)

  clock.advance(3 * DAY_MS)
  expect(await attempt(bo, { type: 'standIn', seat: 1 })).toBe('not_stalled')
  expect(await glance(url, code)).toMatchObject({
    room: { pace: 'slow', host: idOf(ada), seats: [{ standIn: null }, { standIn: null }] },
    remainingMs: null,
  })
  expect(bo.state.stalled).toBe(false)
})

test('the hours are for the whole turn, and start again when the host changes them', async () => {
  const clock = new TestClock()
  const { url } = await appFor({ clock, dice: loadedDice([GOOD]) })
  const { code, devices } = await slowGame(url, 8)
  clock.advance(5 * HOUR_MS)
  expect(await move(devices[0], 'roll')).toBe('ok')
  await must(devices[0], { type: 'configure', name: 'Weekdays' })
  expect((await glance(url, code)).remainingMs).toBe(3 * HOUR_MS)
  await must(devices[0], { type: 'configure', turnHours: 24 })
  expect((await glance(url, code)).remainingMs).toBe(24 * HOUR_MS)
  await must(devices[0], { type: 'configure', pace: 'live' })
  expect((await glance(url, code)).remainingMs).toBeNull()
})

test('neither a stand-in nor a change of device gives a turn more time', async () => {
  const clock = new TestClock()
  const { url } = await appFor({ clock, env: { BOT_PACE_MS: '1000' }, dice: loadedDice([GOOD]) })
  const { code, devices } = await slowGame(url, 8)
  const [[ada], laptop, key] = [devices, await visit(url, code), newToken()]
  clock.advance(5 * HOUR_MS)
  expect(await move(ada, 'roll')).toBe('ok')
  for (const type of ['standIn', 'takeBack'] as const) await must(ada, { type, seat: 1 })
  await must(ada, { type: 'offerSeat', seat: 1, key })
  await must(laptop, { type: 'claimSeat', key })
  expect((await glance(url, code)).remainingMs).toBe(3 * HOUR_MS)
})

test('a bot that a restart cut off finishes its turn with nobody connected', async () => {
  const clock = new TestClock()
  const app = await appFor({ clock, dice: seededDice('bot'), env: { BOT_PACE_MS: '1000' } })
  const { code, devices, gameId } = await slowGame(app.url, null, true)
  for (const device of devices) device.close()
  for (const { token } of devices) await playTurn(app.url, code, token)
  await app.restart()
  await expect
    .poll(() => (clock.advance(1000), turnsOf(app.url, gameId)))
    .toEqual(['0:person', '1:person', '2:bot'])
})

test('a game rests once all have missed a turn, wakes when one returns, and ends after 30 days', async () => {
  const { url, clock, restart } = await slowServer()
  const { code, devices, gameId } = await slowGame(url, 8)
  for (const device of devices) device.close()
  let turns = 0
  async function miss() {
    clock.advance(8 * HOUR_MS)
    await expect.poll(() => turnsOf(url, gameId)).toHaveLength(++turns)
  }
  await miss()
  expect((await glance(url, code)).room.resting).toBeUndefined()
  await miss()
  clock.advance(10 * DAY_MS)
  const hiddenTab = wire(url, { room: code, token: devices[1].token, visible: false })
  await hiddenTab.admitted
  expect(await glance(url, code)).toMatchObject({ room: { resting: true }, remainingMs: null })
  expect(await turnsOf(url, gameId)).toHaveLength(2)

  // It is Ada's turn, and Bo who looks in.
  hiddenTab.socket.emit('signal', { type: 'view', visible: true })
  await expect.poll(() => hiddenTab.latest('clock')?.remainingMs).toBe(8 * HOUR_MS)
  expect(hiddenTab.latest('room').resting).toBeUndefined()
  await miss()
  await miss()

  await restart(() => clock.advance(40 * DAY_MS))
  clock.advance(30 * DAY_MS - MINUTE_MS)
  expect((await glance(url, code)).room).toMatchObject({ phase: 'playing', resting: true })
  clock.advance(MINUTE_MS)
  await expect
    .poll(async () => (await fetchRecord(url, gameId)).value)
    .toMatchObject({ over: true, winner: null })
})

test('a seat that was asked for can be taken back until the game ends', async () => {
  const { url, clock } = await slowServer()
  const { code, devices } = await slowGame(url, null)
  const [ada, bo] = devices
  async function takeBosSeat(present = bo) {
    const stranger = await visit(url, code)
    present.close()
    await ada.until(({ room }) => !room.seats[1].present)
    await must(stranger, { type: 'askSeat', seat: 2 })
    await must(ada, { type: 'answerSeat', seat: 2, device: idOf(stranger), approve: true })
    clock.advance(10 * DAY_MS)
    return visit(url, code, bo.token)
  }
  const back = await takeBosSeat()
  await must(back, { type: 'takeBack', seat: 2 })
  expect(roomOf(back).seats[1].device).toBe(idOf(bo))

  const late = await takeBosSeat(back)
  await must(ada, { type: 'end', gameId: gameOf(ada).id })
  await inStep([ada, late])
  expect(await attempt(late, { type: 'takeBack', seat: 2 })).toBe('not_seated')
})

test('with no time limit, the others may call a stand-in after a week, and take turns as host', async () => {
  const { url, clock } = await slowServer()
  const { code, devices } = await slowGame(url, null)
  await leave(url, code, devices)
  const standIn = { type: 'standIn', seat: 1 } as const
  clock.advance(7 * DAY_MS - MINUTE_MS)
  const bo = await visit(url, code, devices[1].token)
  expect([await attempt(bo, standIn), roomOf(bo).host]).toEqual(['not_stalled', idOf(devices[0])])
  clock.advance(MINUTE_MS)
  await bo.until(({ stalled, room }) => stalled && room.host === idOf(bo))
  await must(bo, standIn)
})

test('a game with no time limit says when it will end, which only a player puts off', async () => {
  const { url, clock, restart } = await slowServer()
  const { code, devices, gameId } = await slowGame(url, null)
  await leave(url, code, devices)
  const isOver = async () => (await fetchRecord(url, gameId)).value.over
  await restart(() => clock.advance(62 * DAY_MS))
  clock.advance(20 * DAY_MS)
  expect((await glance(url, code)).endsInMs).toBe(10 * DAY_MS)

  const bo = await wired(url, code, devices[1].token)
  await expect.poll(() => bo.latest('clock')?.endsInMs).toBe(30 * DAY_MS)
  await leave(url, code, [bo.socket])
  clock.advance(30 * DAY_MS - MINUTE_MS)
  expect([(await glance(url, code)).endsInMs, await isOver()]).toEqual([MINUTE_MS, false])
  clock.advance(MINUTE_MS)
  await expect.poll(isOver).toBe(true)
})
