import { verifyRecord } from '@tenk/rules'
import { expect, test } from 'vitest'
import { TestClock } from '../support/app.ts'
import { useBacking } from '../support/backing.ts'
import { Caller, clubOf } from '../support/clubs.ts'
import {
  DATE,
  DATE_LEFT_MS,
  dayOf,
  playDaily,
  recordOf,
  sitAtDaily,
  startDaily,
} from '../support/daily.ts'
import { appFor } from '../support/table.ts'

const backing = useBacking()

test('two servers give a player one table and all one secret, and close the day once', async () => {
  const [env, clock] = [await backing.env(), new TestClock()]
  const urls = (await Promise.all([1, 2].map(() => appFor({ env, clock })))).map(({ url }) => url)
  const { people } = await clubOf(urls, ['Ana', 'Ben', 'Cem', 'Dan'])
  const codes = await Promise.all(
    people.map(({ name, token }) =>
      Promise.all([...urls, ...urls].map((url) => startDaily(new Caller(url, name, token)))),
    ),
  )
  expect(codes.map((own) => new Set(own).size)).toEqual([1, 1, 1, 1])
  await playDaily(await sitAtDaily(people[0]), 300)
  expect(await people[1].must('GET', `daily/${DATE}/clubs`)).toMatchObject({
    clubs: [{ results: [{ name: 'Ana', finished: true }] }],
  })
  const { turns } = (await dayOf(people[0])).game
  expect(await people[0].at(urls[1]).must('GET', `daily/${DATE}/all`)).toEqual({
    players: 1,
    turns: [{ turns, players: 1 }],
  })
  expect(await people[0].must('GET', `daily/${DATE}/week`)).toMatchObject({
    best: { date: DATE, turns },
  })

  clock.advance(DATE_LEFT_MS)
  await expect.poll(async () => (await dayOf(people[1])).secret).not.toBeNull()
  const records = await Promise.all(people.map(recordOf))
  expect(new Set(records.map(({ fairness }) => fairness.secret)).size).toBe(1)
  expect(records.flatMap(verifyRecord)).toEqual([])
  expect(records.slice(1).map(({ moves }) => moves.map(({ type }) => type))).toEqual(
    Array(3).fill(['end']),
  )
})
