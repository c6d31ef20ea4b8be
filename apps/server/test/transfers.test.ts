import { newToken } from '@tenk/client'
import { describe, expect, test } from 'vitest'
import { DAY_MS, MINUTE_MS } from '../src/lib/clock.ts'
import { TestClock } from './support/app.ts'
import {
  appFor,
  attempt,
  begin,
  idOf,
  move,
  must,
  roomOf,
  visit,
  type Device,
} from './support/table.ts'

async function table() {
  const clock = new TestClock()
  const { url } = await appFor({ clock })
  const { code, devices } = await begin(url, ['Ada', 'Bo', 'Cy'])
  const [ada, bo, cy] = devices
  /** Closes these devices, and returns once the server has seen them go. */
  async function leave(...gone: Device[]) {
    for (const device of gone) device.close()
    const isHere = ({ device, present }) => present && gone.some((it) => idOf(it) === device)
    await stranger.until(({ room }) => !room.seats.some(isHere))
  }
  const stranger = await visit(url, code)
  const again = (device: Device) => visit(url, code, device.token)
  return { url, code, clock, leave, again, ada, bo, cy, fresh: await visit(url, code), stranger }
}

describe('a seat link', () => {
  test("moves the seat, with the host's role, and works once", async () => {
    const { ada, bo, fresh, stranger } = await table()
    const key = newToken()
    expect(await attempt(bo, { type: 'offerSeat', seat: 1, key })).toBe('not_seated')
    await must(ada, { type: 'offerSeat', seat: 1, key })
    expect(await attempt(stranger, { type: 'claimSeat', key: newToken() })).toBe('invalid_key')
    await must(fresh, { type: 'claimSeat', key })
    expect(await attempt(stranger, { type: 'claimSeat', key })).toBe('invalid_key')
    expect(roomOf(fresh).host).toBe(idOf(fresh))
    expect([await move(ada, 'roll'), await move(fresh, 'roll')]).toEqual(['not_seated', 'ok'])
  })

  test('leaves the table with an owner who borrows the phone of another player', async () => {
    const { ada, bo } = await table()
    for (const [from, to] of [
      [ada, bo],
      [bo, ada],
    ]) {
      const key = newToken()
      await must(from, { type: 'offerSeat', seat: 1, key })
      await must(to, { type: 'claimSeat', key })
      expect(roomOf(to)).toMatchObject({ owner: idOf(ada), host: idOf(to) })
    }
  })

  test('stays good when another is made, until one of them is used', async () => {
    const { bo, fresh, stranger } = await table()
    const keys = [newToken(), newToken()]
    for (const key of keys) await must(bo, { type: 'offerSeat', seat: 2, key })
    await must(fresh, { type: 'claimSeat', key: keys[0] })
    expect(await attempt(stranger, { type: 'claimSeat', key: keys[1] })).toBe('invalid_key')
  })

  test('expires after ten minutes', async () => {
    const { clock, bo, fresh } = await table()
    const key = newToken()
    await must(bo, { type: 'offerSeat', seat: 2, key })
    clock.advance(10 * MINUTE_MS)
    expect(await attempt(fresh, { type: 'claimSeat', key })).toBe('invalid_key')
  })
})

describe('asking for a seat back', () => {
  const approval = (seat: number, asker) =>
    ({ type: 'answerSeat', seat, device: idOf(asker), approve: true }) as const

  test('needs the host, and nobody can take a seat unasked', async () => {
    const { ada, bo, cy, fresh, stranger, leave } = await table()
    await leave(bo)
    expect(await attempt(ada, approval(2, fresh))).toBe('stale')
    await must(fresh, { type: 'askSeat', seat: 2 })
    await must(stranger, { type: 'askSeat', seat: 2 })
    for (const other of [fresh, stranger, cy])
      expect(await attempt(other, approval(2, fresh))).toBe('not_host')
    await must(ada, approval(2, fresh))
    expect(roomOf(ada).seats[1].device).toBe(idOf(fresh))
    expect(roomOf(ada).requests).toEqual([])
  })

  test("needs another player when the host asks, and is for nobody else at the owner's seat", async () => {
    const { ada, bo, cy, fresh, stranger, leave } = await table()
    await leave(cy)
    await must(ada, { type: 'askSeat', seat: 3 })
    for (const other of [ada, stranger])
      expect(await attempt(other, approval(3, ada))).toBe('not_host')
    await must(bo, approval(3, ada))
    await leave(ada)
    await must(fresh, { type: 'askSeat', seat: 1 })
    expect(await attempt(bo, approval(1, fresh))).toBe('not_host')
  })

  test('is for the holder alone to answer while they are connected', async () => {
    const { ada, bo, fresh } = await table()
    await must(fresh, { type: 'askSeat', seat: 1 })
    expect(await attempt(bo, approval(1, fresh))).toBe('not_host')
    await must(fresh, { type: 'askSeat', seat: 2 })
    expect(await attempt(ada, approval(2, fresh))).toBe('not_host')
    await must(bo, approval(2, fresh))
  })

  test("is never for someone who has only reserved, who is not lent the host's role either", async () => {
    const { clock, ada, bo, cy, fresh, stranger, leave } = await table()
    await must(stranger, { type: 'reserve', name: 'Eve' })
    await leave(ada, bo, cy)
    clock.advance(10 * MINUTE_MS)
    await must(fresh, { type: 'askSeat', seat: 1 })
    expect(await attempt(stranger, approval(1, fresh))).toBe('not_host')
    expect(roomOf(stranger).host).toBe(idOf(ada))
  })

  test("can be undone for a day, wherever the seat and the host's role have gone since", async () => {
    const { clock, ada, bo, cy, fresh, stranger, leave, again } = await table()
    await must(fresh, { type: 'askSeat', seat: 1 })
    await must(ada, approval(1, fresh))
    await leave(ada)
    await must(fresh, { type: 'handOver', seat: 2 })
    await must(stranger, { type: 'askSeat', seat: 1 })
    await must(fresh, approval(1, stranger))
    await must(bo, { type: 'configure', locked: true })
    clock.advance(DAY_MS - 1)

    const back = await again(ada)
    expect(roomOf(back).lostSeats).toContainEqual({ seat: 1, device: idOf(ada) })
    expect(await attempt(cy, { type: 'takeBack', seat: 1 })).toBe('not_seated')
    await must(back, { type: 'takeBack', seat: 1 })
    expect(roomOf(back)).toMatchObject({ host: idOf(ada), owner: idOf(ada) })
    expect([roomOf(back).seats[0].device, roomOf(back).lostSeats]).toEqual([idOf(ada), undefined])
    for (const later of [fresh, stranger])
      expect(await attempt(later, { type: 'takeBack', seat: 1 })).toBe('not_seated')
  })

  test('does not take the table along when the seat was only lent to its owner', async () => {
    const { ada, bo, cy, leave, again } = await table()
    await leave(cy)
    await must(ada, { type: 'askSeat', seat: 3 })
    await must(bo, approval(3, ada))
    await must(ada, { type: 'quit', seat: 1 })
    const back = await again(cy)
    await must(back, { type: 'takeBack', seat: 3 })
    expect(roomOf(back).owner).toBe(idOf(ada))
  })

  test('does not bring a role back that never went with the seat', async () => {
    const { ada, bo, fresh } = await table()
    await must(ada, { type: 'reserve', name: 'Di' })
    await must(fresh, { type: 'askSeat', seat: 4 })
    await must(ada, approval(4, fresh))
    await must(ada, { type: 'handOver', seat: 2 })
    await must(ada, { type: 'takeBack', seat: 4 })
    expect(roomOf(ada).owner).toBe(idOf(bo))
  })

  test('stands after a day', async () => {
    const { clock, bo, fresh } = await table()
    await must(fresh, { type: 'askSeat', seat: 2 })
    await must(bo, approval(2, fresh))
    clock.advance(DAY_MS)
    expect(await attempt(bo, { type: 'takeBack', seat: 2 })).toBe('not_seated')
  })

  test('is closed to someone who was removed, while the table is locked', async () => {
    const { ada, cy, fresh } = await table()
    await must(cy, { type: 'askSeat', seat: 2 })
    await must(ada, { type: 'remove', seat: 3 })
    await must(ada, { type: 'configure', locked: true })
    expect(roomOf(ada)).toMatchObject({ removed: [idOf(cy)], requests: [] })
    expect(await attempt(cy, { type: 'askSeat', seat: 2 })).toBe('room_locked')
    await must(fresh, { type: 'askSeat', seat: 2 })
    await must(ada, { type: 'configure', locked: false })
    await must(cy, { type: 'reserve', name: 'Cy' })
    expect(roomOf(cy).removed).toBeUndefined()
  })

  test('can be turned down or withdrawn', async () => {
    const { ada, bo, fresh, leave } = await table()
    for (const answerer of [bo, fresh, ada]) {
      if (answerer === ada) await leave(bo)
      await must(fresh, { type: 'askSeat', seat: 2 })
      await must(answerer, { ...approval(2, fresh), approve: false })
      expect(roomOf(answerer)).toMatchObject({
        requests: [],
        seats: [{}, { device: idOf(bo) }, {}],
      })
    }
  })
})
