import { newToken } from '@tenk/client'
import { describe, expect, test } from 'vitest'
import { MINUTE_MS } from '../src/lib/clock.ts'
import { TestClock } from './support/app.ts'
import { appFor, attempt, begin, idOf, move, must, roomOf, visit } from './support/table.ts'

async function table() {
  const clock = new TestClock()
  const { url } = await appFor({ clock })
  const { code, devices } = await begin(url, ['Ada', 'Bo', 'Cy'])
  const [ada, bo, cy] = devices
  return { clock, ada, bo, cy, fresh: await visit(url, code), stranger: await visit(url, code) }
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
    const { ada, cy, fresh, stranger } = await table()
    expect(await attempt(ada, approval(2, fresh))).toBe('stale')
    await must(fresh, { type: 'askSeat', seat: 2 })
    await must(stranger, { type: 'askSeat', seat: 2 })
    for (const other of [fresh, stranger, cy])
      expect(await attempt(other, approval(2, fresh))).toBe('not_host')
    await must(ada, approval(2, fresh))
    expect(roomOf(ada).seats[1].device).toBe(idOf(fresh))
    expect(roomOf(ada).requests).toEqual([])
  })

  test("needs another player when the seat is the host's, or the host asks", async () => {
    const { bo, fresh, stranger } = await table()
    await must(fresh, { type: 'askSeat', seat: 1 })
    expect(await attempt(stranger, approval(1, fresh))).toBe('not_host')
    await must(bo, approval(1, fresh))
    expect(roomOf(bo).host).toBe(idOf(fresh))
    await must(fresh, { type: 'askSeat', seat: 3 })
    expect(await attempt(fresh, approval(3, fresh))).toBe('not_host')
    await must(bo, approval(3, fresh))
  })

  test('can be turned down or withdrawn', async () => {
    const { ada, bo, fresh } = await table()
    for (const answerer of [ada, bo, fresh]) {
      await must(fresh, { type: 'askSeat', seat: 2 })
      await must(answerer, { ...approval(2, fresh), approve: false })
      expect(roomOf(answerer)).toMatchObject({
        requests: [],
        seats: [{}, { device: idOf(bo) }, {}],
      })
    }
  })
})
