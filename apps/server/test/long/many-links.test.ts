import { expect, test } from 'vitest'
import { DAY_MS, SECOND_MS } from '../../src/lib/clock.ts'
import { TestClock } from '../support/app.ts'
import { limited } from '../support/limited.ts'
import { Browser } from '../support/players.ts'
import { must, newRoom, visit } from '../support/table.ts'

test('a recovery link works 210 times, keeps the phone, and leaves one id to answer from', async () => {
  const clock = new TestClock()
  const { url } = await limited({ clock })
  const phone = new Browser(url)
  const { id } = await phone.must('POST', 'me/cookie')
  clock.shiftDate(DAY_MS)
  const { secret } = await phone.must('POST', 'me/recovery')
  const tables = []
  for (let n = 0; n < 210; n++) {
    const window = new Browser(url)
    if (n % 10 === 0) {
      tables.push(await newRoom(url))
      const device = await visit(url, tables.at(-1), window.token)
      await must(device, { type: 'sit', name: 'Ada' })
      device.close()
    }
    expect((await window.must('POST', 'me/recovery/claim', { secret })).id).toBe(id)
    clock.advance(SECOND_MS)
  }
  const kept = await phone.must('GET', 'me/export')
  expect(kept.tables.map(({ code }) => code).sort()).toEqual(tables.sort())
  expect([kept.devices.length, kept.holders.length]).toEqual([20, 211])
})
