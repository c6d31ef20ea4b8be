import { expect, test } from 'vitest'
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../src/lib/clock.ts'
import { seededDice, TestClock } from '../support/app.ts'
import { limited } from '../support/limited.ts'
import { arriveAt, nightOf } from '../support/nights.ts'
import { appFor, playOut } from '../support/table.ts'

test('a night of 60 on one address meets no limit', async () => {
  const clock = new TestClock()
  const { url } = await limited({ clock, dice: seededDice('hall') })
  const { people, organiser, clubPath, path, see, next } = await nightOf(url, 60, 2, 4)
  const { tvKey: key } = await organiser.must<{ tvKey: string }>('GET', path)
  for (let round = 0; round < 2; round++) {
    await Promise.all(people.map((phone) => phone.must('GET', `${clubPath}/nights`)))
    for (let second = 0; second < 30; second++) {
      await Promise.all(people.map((phone) => phone.must('GET', path)))
      if (second % 4 === 0)
        await Promise.all(people.map((phone) => phone.must('GET', `${clubPath}/claims`)))
      await organiser.must('POST', `${path}/tv`, { key })
      clock.advance(SECOND_MS)
    }
    const tables = await Promise.all((await next()).tables.map((it) => arriveAt(it, people)))
    await Promise.all(tables.map(playOut))
    for (const phone of tables.flat()) phone.close()
  }
  expect(await see()).toMatchObject({ over: true, standings: Array(60).fill({ games: 2 }) })
})

test('a night’s minute is not spent by a day with no server', async () => {
  const clock = new TestClock()
  const { url, restart } = await appFor({ clock })
  const { see, next } = await nightOf(url, 2, 1, 2)
  await next()
  await restart(() => clock.advance(DAY_MS))
  clock.advance(MINUTE_MS - SECOND_MS)
  expect((await see()).tables[0].phase).toBe('lobby')
  clock.advance(SECOND_MS)
  await expect.poll(async () => (await see()).tables[0].phase).toBe('playing')
})
