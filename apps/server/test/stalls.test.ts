import { fetchRecord } from '@tenk/client'
import { describe, expect, test } from 'vitest'
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../src/lib/clock.ts'
import { loadedDice, TestClock } from './support/app.ts'
import {
  appFor,
  attempt,
  begin,
  gameOf,
  idOf,
  move,
  must,
  playOn,
  roomOf,
  seat,
  visit,
} from './support/table.ts'
import { wired } from './support/wire.ts'

const BUST = [2, 3, 4, 6, 6]
const GOOD = [1, 1, 1, 2, 3]

async function table(throws: number[][], env = {}) {
  const clock = new TestClock()
  const app = await appFor({ clock, dice: loadedDice(throws), env })
  const { code, devices } = await begin(app.url, ['Ada', 'Bo', 'Cy'], 'tenk')
  const [ada, bo, cy] = devices
  /** Moves time on, and returns once the room has done what fell due. */
  async function pass(ms: number) {
    clock.advance(ms)
    await must(cy, { type: 'chat', text: '.' })
  }
  async function leave(device) {
    device.close()
    await cy.until(({ room }) => !room.seats.find((it) => it.device === idOf(device)).present)
  }
  return { app, clock, code, ada, bo, cy, pass, leave }
}

describe('a stand-in', () => {
  test('is offered after a minute of idling, plays as one, and gives the seat back', async () => {
    const { app, ada, bo, cy, pass } = await table([GOOD])
    await pass(MINUTE_MS - 1)
    expect(await attempt(bo, { type: 'standIn', seat: 1 })).toBe('not_stalled')
    await pass(1)
    await bo.until(({ stalled }) => stalled)
    expect(await attempt(bo, { type: 'standIn', seat: 3 })).toBe('not_stalled')
    await must(bo, { type: 'standIn', seat: 1 })
    await cy.until(({ game }) => game.turn === 1)
    expect(gameOf(cy).scores[0]).toBe(1000)
    expect(roomOf(cy).seats[0].standIn).toBe('seat')
    const { value: record } = await fetchRecord(app.url, gameOf(cy).id)
    expect(record.moves.map(({ by }) => by)).toEqual(['standIn', 'standIn'])
    expect(await attempt(bo, { type: 'takeBack', seat: 1 })).toBe('not_seated')
    await must(ada, { type: 'takeBack', seat: 1 })
    expect(roomOf(ada).seats[0].standIn).toBeNull()
  })

  test('is offered at once for a player who has been away for a minute', async () => {
    const { ada, bo, cy, pass, leave } = await table([BUST])
    await leave(bo)
    await pass(MINUTE_MS)
    await move(ada, 'roll')
    await cy.until(({ game, stalled }) => game.turn === 1 && stalled)
    await must(cy, { type: 'standIn', seat: 2 })
  })

  test('steps aside when its player makes a move', async () => {
    const { ada } = await table([GOOD], { BOT_PACE_MS: '1000' })
    await must(ada, { type: 'standIn', seat: 1 })
    expect(await move(ada, 'roll')).toBe('ok')
    expect(roomOf(ada).seats[0].standIn).toBeNull()
  })
})

describe('the move clock', () => {
  test('runs out, and a stand-in finishes that turn only', async () => {
    const { ada, cy, pass } = await table([GOOD])
    await must(ada, { type: 'configure', clockSeconds: 30 })
    await pass(30 * SECOND_MS - 1)
    expect(gameOf(cy).step).toBe(1)
    await pass(1)
    await cy.until(({ game }) => game.turn === 1)
    expect(gameOf(cy).last).toMatchObject({ type: 'bank', by: 'standIn' })
    expect(roomOf(cy).seats[0].standIn).toBeNull()
  })

  test('leaves the player all of its time, with no stand-in on offer', async () => {
    const { ada, bo, pass } = await table([])
    await must(ada, { type: 'configure', clockSeconds: 300 })
    await pass(299 * SECOND_MS)
    expect(await attempt(bo, { type: 'standIn', seat: 1 })).toBe('not_stalled')
    expect(bo.state.stalled).toBe(false)
  })

  test('and a tap just as it runs out make one move', async () => {
    const { app, clock, ada, cy } = await table([BUST, BUST])
    await must(ada, { type: 'configure', clockSeconds: 30 })
    const tap = move(ada, 'roll')
    clock.advance(30 * SECOND_MS)
    expect(['ok', 'stale']).toContain(await tap)
    await must(cy, { type: 'chat', text: '.' })
    expect((await fetchRecord(app.url, gameOf(cy).id)).value.moves).toHaveLength(1)
  })

  test('is told as time left, and charges nobody for the time that the server was down', async () => {
    const { app, clock, code, ada, pass } = await table([])
    await must(ada, { type: 'configure', clockSeconds: 30 })
    await pass(20 * SECOND_MS)
    const timeLeft = async () => {
      const tab = await wired(app.url, code, ada.token)
      await tab.socket.emitWithAck('probe')
      return tab.latest('clock')
    }
    expect(await timeLeft()).toEqual({ step: 1, remainingMs: 10_000, stalled: false })
    await app.restart(() => clock.advance(10 * MINUTE_MS))
    expect(await timeLeft()).toEqual({ step: 1, remainingMs: 30_000, stalled: false })
  })
})

test("the host's role is lent after two minutes away, and returns with the host", async () => {
  const { app, code, ada, bo, cy, pass, leave } = await table([])
  await leave(ada)
  await pass(2 * MINUTE_MS - 1)
  expect(roomOf(cy).host).toBe(idOf(ada))
  await pass(1)
  expect(roomOf(cy)).toMatchObject({ host: idOf(bo), owner: idOf(ada) })
  await must(bo, { type: 'configure', clockSeconds: 30 })
  await visit(app.url, code, ada.token)
  await cy.until(({ room }) => room.host === idOf(ada))
})

test('after one turn that was missed under a clock, the others may call a stand-in', async () => {
  const { ada, bo, cy, clock, leave } = await table([BUST])
  await must(ada, { type: 'configure', clockSeconds: 15 })
  await leave(ada)
  expect(await attempt(bo, { type: 'standIn', seat: 1 })).toBe('not_stalled')
  clock.advance(15 * SECOND_MS)
  await cy.until(({ game }) => game.turn === 1)
  expect(roomOf(cy).seats[0]).toMatchObject({ missed: true, standIn: null })
  await must(cy, { type: 'standIn', seat: 1 })
  expect(roomOf(cy).seats[0].standIn).toBe('seat')
})

describe('a bot', () => {
  test('moves at its pace, and shows its hold first', async () => {
    const clock = new TestClock()
    const { url } = await appFor({
      clock,
      dice: loadedDice([BUST, GOOD]),
      env: { BOT_PACE_MS: '1000' },
    })
    const [ada] = (await seat(url, ['Ada'])).devices
    await must(ada, { type: 'addBot', level: 'steady' })
    await must(ada, { type: 'start' })
    await move(ada, 'roll')
    const after = async (ms: number) => {
      clock.advance(ms)
      await must(ada, { type: 'chat', text: '.' })
      return [gameOf(ada).step, ada.state.selection]
    }
    expect(await after(1999), 'a bust is left to be seen').toEqual([2, []])
    expect(await after(1)).toEqual([3, []])
    expect(await after(499)).toEqual([3, []])
    clock.advance(1)
    await ada.until(({ selection }) => selection.length > 0)
    expect(await after(499)).toEqual([3, [0, 1, 2]])
    expect(await after(1)).toEqual([4, []])
    expect(gameOf(ada).last).toMatchObject({ type: 'bank', by: 'bot', hold: [0, 1, 2] })
  })

  test('waits while no person is connected, and the game goes on days later', async () => {
    const clock = new TestClock()
    const { url } = await appFor({
      clock,
      dice: loadedDice([BUST, GOOD]),
      env: { BOT_PACE_MS: '1000' },
    })
    const { code, devices } = await seat(url, ['Ada'])
    await must(devices[0], { type: 'addBot', level: 'easy' })
    await must(devices[0], { type: 'start' })
    await move(devices[0], 'roll')
    const tv = await visit(url, code)
    devices[0].close()
    await tv.until(({ room }) => !room.seats[0].present)
    clock.advance(5 * DAY_MS)
    const back = await visit(url, code, devices[0].token)
    expect(gameOf(back).step).toBe(2)
    clock.advance(2000)
    await back.until(({ game }) => game.step === 3)
  })

  test('of each level plays a whole game', async () => {
    const { url } = await appFor({ dice: loadedDice([]) })
    const [ada] = (await seat(url, ['Ada'], { preset: 'farkle', target: 4000 })).devices
    for (const level of ['easy', 'steady', 'perfect'] as const)
      await must(ada, { type: 'addBot', level })
    await must(ada, { type: 'start' })
    await playOn(ada)
    const { value: record } = await fetchRecord(url, gameOf(ada).id)
    expect(record.bots).toEqual([null, 'easy', 'steady', 'perfect'])
    expect(
      new Set(record.moves.filter(({ by }) => by === 'bot').map(({ player }) => player)).size,
    ).toBe(3)
  })
})
