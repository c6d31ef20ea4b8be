import { getHeapStatistics } from 'node:v8'
import { expect, test } from 'vitest'
import { bytesOf } from '../../src/rooms/state/size.ts'
import { TestClock } from '../support/app.ts'
import { limited } from '../support/limited.ts'
import { newRoom, seat } from '../support/table.ts'
import { wire, wired } from '../support/wire.ts'

test('the tests of limits run under a memory cap', () => {
  // Node adds its young generation to the 256 MB that are asked for.
  expect(getHeapStatistics().heap_size_limit).toBeLessThan(512 * 2 ** 20)
})

test('once the rooms fill their share of memory, chat and new rooms wait, and play goes on', async () => {
  const clock = new TestClock()
  // Three quarters of this are two rooms and a little chat.
  const roomBytesInMemory = (2 * bytesOf({ chat: [], accepted: [], sitters: [] }) + 10_000) / 0.75
  const { url } = await limited({ clock, limits: { roomBytesInMemory } })
  const { code, devices } = await seat(url, ['Ada'])
  const [ada, talker] = [
    await wired(url, code, devices[0].token),
    await wired(url, await newRoom(url)),
  ]
  const say = () => talker.attempt({ type: 'chat', text: '👍🏽'.repeat(280) })
  expect([await say(), await say(), await say(), await say()]).toEqual([
    'ok',
    'ok',
    'ok',
    'rate_limited',
  ])

  await wired(url, await newRoom(url))
  const room = await newRoom(url)
  expect(await wire(url, { room }).admitted).toBe('unavailable')
  expect(await ada.attempt({ type: 'start' })).toBe('ok')
  talker.socket.disconnect()
  await expect.poll(() => (clock.advance(1000), wire(url, { room }).admitted)).toBe('ok')
})
