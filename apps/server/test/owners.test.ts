import { describe, expect, test } from 'vitest'
import { DAY_MS, MINUTE_MS } from '../src/lib/clock.ts'
import { TestClock } from './support/app.ts'
import { Caller } from './support/clubs.ts'
import {
  appFor,
  attempt,
  begin,
  gameOf,
  idOf,
  inStep,
  move,
  must,
  plainMove,
  roomOf,
  seat,
  visit,
  type Device,
} from './support/table.ts'

/** Ada owns a table with these people, which Eve has the link to. */
async function table(open: typeof seat, names = ['Ada', 'Bo', 'Cy']) {
  const clock = new TestClock()
  const app = await appFor({ clock })
  const { code, devices } = await open(app.url, names, { opening: 0, fiveOfAKindWins: false })
  const eve = await visit(app.url, code)
  const come = (device?: Device) => visit(app.url, code, device?.token)
  async function leave(...gone: Device[]) {
    for (const device of gone) device.close()
    const isHere = ({ device, present }) => present && gone.some((it) => idOf(it) === device)
    await eve.until(({ room }) => !room.seats.some(isHere))
  }
  /** Moves time on, and returns once the room has done what fell due. */
  async function pass(ms: number) {
    clock.advance(ms)
    for (const text of '..') await must(eve, { type: 'chat', text })
  }
  return { app, code, devices, eve, come, leave, pass }
}

/** Has each of these, whose turns come in this order, play one. */
async function playRound(devices: Device[]) {
  for (const device of devices) {
    await inStep(devices)
    const { turn } = gameOf(device)
    while (gameOf(device).turn === turn) await must(device, plainMove(device))
  }
}

test('someone who has only reserved neither wakes a paused game nor calls a stand-in', async () => {
  const { devices, eve, leave, pass } = await table(begin)
  await must(devices[0], { type: 'configure', clockSeconds: 10 })
  await leave(...devices)
  await must(eve, { type: 'reserve', name: 'Eve' })
  await pass(DAY_MS)
  for (const seat of [1, 2, 3])
    expect(await attempt(eve, { type: 'standIn', seat })).toBe('not_seated')
  expect(gameOf(eve).last).toBeNull()
  expect(roomOf(eve).host).toBe(idOf(devices[0]))
})

describe('a lent host', () => {
  async function lent() {
    const at = await table(seat, ['Ada', 'Bo'])
    await must(at.devices[1], { type: 'chat', text: 'Back soon' })
    await at.leave(...at.devices)
    await must(at.eve, { type: 'sit', name: 'Eve' })
    await at.pass(2 * MINUTE_MS)
    expect(roomOf(at.eve).host).toBe(idOf(at.eve))
    return at
  }

  test('has no power over the table, or over those who sat there before', async () => {
    const { devices, eve, come } = await lent()
    const accomplice = await come()
    for (const seat of [1, 2]) {
      await must(accomplice, { type: 'askSeat', seat })
      const approval = {
        type: 'answerSeat',
        seat,
        device: idOf(accomplice),
        approve: true,
      } as const
      expect(await attempt(eve, approval)).toBe('not_host')
      expect(await attempt(eve, { type: 'remove', seat })).toBe('not_host')
    }
    await must(accomplice, { type: 'sit', name: 'Mal' })
    await must(eve, { type: 'askSeat', seat: 2 })
    const approval = { type: 'answerSeat', seat: 2, device: idOf(eve), approve: true } as const
    expect(await attempt(accomplice, approval)).toBe('not_host')

    const bo = await come(devices[1])
    expect(await attempt(eve, { type: 'sitOut', seat: 2, out: true })).toBe('not_host')
    await must(bo, { type: 'quit', seat: 2 })
    for (const intent of [
      { type: 'putOut', device: idOf(bo) },
      { type: 'deleteChat', message: eve.state.chat[0].id },
      { type: 'configure', locked: true },
      { type: 'configure', private: true },
      { type: 'configure', name: 'Mine' },
      { type: 'replaceKey' },
      { type: 'letIn', device: idOf(accomplice) },
    ] as const)
      expect(await attempt(eve, intent), intent.type).toBe('not_host')
  })

  test('keeps play going, and the peace among those who came later', async () => {
    const { eve, come } = await lent()
    const [later, latecomer] = [await come(), await come()]
    await must(later, { type: 'sit', name: 'Mal' })
    await must(eve, { type: 'remove', seat: 4 })
    await must(eve, { type: 'putOut', device: idOf(later) })
    await must(eve, { type: 'setRules', rules: 'farkle' })
    await must(eve, { type: 'sitOut', seat: 1, out: true })
    await must(eve, { type: 'start' })
    await must(latecomer, { type: 'reserve', name: 'Di' })
    await must(eve, { type: 'dealIn', seat: 5 })
    await must(eve, { type: 'end', gameId: gameOf(eve).id })
  })

  test('cannot end a game without playing in it', async () => {
    const { eve } = await lent()
    await must(eve, { type: 'sitOut', seat: 3, out: true })
    await must(eve, { type: 'start' })
    expect(await attempt(eve, { type: 'end', gameId: gameOf(eve).id })).toBe('not_host')
  })
})

test('an owner who gives up their seat keeps the table, and the role returns when they sit', async () => {
  const { devices, eve, come, leave } = await table(seat)
  const [ada, bo] = devices
  await must(ada, { type: 'quit', seat: 1 })
  await bo.until(({ room }) => room.host === idOf(bo))
  expect(await attempt(bo, { type: 'configure', locked: true })).toBe('not_host')
  await must(ada, { type: 'configure', locked: true })
  expect(await attempt(eve, { type: 'sit', name: 'Eve' })).toBe('room_locked')
  await leave(ada)
  const back = await come(ada)
  await must(back, { type: 'sit', name: 'Ada' })
  expect(roomOf(back)).toMatchObject({ host: idOf(ada), owner: idOf(ada) })
})

test('a lock keeps a guest from adding a player, and not the owner', async () => {
  const { devices } = await table(begin)
  await must(devices[0], { type: 'configure', locked: true })
  expect(await attempt(devices[1], { type: 'reserve', name: 'Di' })).toBe('room_locked')
  await must(devices[1], { type: 'chat', text: 'May Di play?' })
  await must(devices[0], { type: 'reserve', name: 'Di' })
})

describe('an owner who stays away', () => {
  test('for 30 days of running time is followed by whoever has played there longest', async () => {
    const { app, devices, eve, come, leave, pass } = await table(begin)
    const [ada, bo] = devices
    await playRound(devices)
    await must(eve, { type: 'reserve', name: 'Eve' })
    await leave(...devices)
    await pass(20 * DAY_MS)
    await leave(await come(ada))
    await pass(30 * DAY_MS - MINUTE_MS)
    expect(roomOf(eve).owner).toBe(idOf(ada))
    await pass(MINUTE_MS)
    await eve.until(({ room }) => room.owner === idOf(bo))
    await app.restart()
    expect(await attempt(await come(ada), { type: 'configure', locked: true })).toBe('not_host')
  })

  test('is not followed by someone who has only waited', async () => {
    const { devices, eve, leave, pass } = await table(seat, ['Ada'])
    await leave(...devices)
    await must(eve, { type: 'sit', name: 'Eve' })
    await pass(90 * DAY_MS)
    expect(roomOf(eve)).toMatchObject({ host: idOf(eve), owner: idOf(devices[0]) })
  })

  test('and erases themselves is followed likewise, and not by a lent host', async () => {
    const { app, devices, eve, leave, pass } = await table(begin)
    await move(devices[0], 'roll')
    await must(devices[0], { type: 'end', gameId: gameOf(devices[0]).id })
    await leave(...devices)
    await must(eve, { type: 'sit', name: 'Eve' })
    await pass(2 * MINUTE_MS)
    await new Caller(app.url, 'Ada', devices[0].token).must('DELETE', 'me')
    await eve.until(({ room }) => room.owner === idOf(devices[1]))
  })
})
