import { request } from '@tenk/client'
import { expect, test } from 'vitest'
import { TestClock } from '../support/app.ts'
import { skillSuite } from '../support/skill-suite.ts'
import { copyFormat2Data } from '../support/released-data.ts'
import { reachInto } from '../support/sqlite.ts'
import { appFor, folderFor } from '../support/table.ts'

skillSuite(async () => ({}))

test('the games that version 1.1 stored come to count, and keep their accuracy', async () => {
  const DATA_DIR = folderFor()
  copyFormat2Data(DATA_DIR)
  const all = (sql: string) => reachInto(DATA_DIR).prepare(sql).all()
  const accuracy = 'select game, place, choices, best_choices from result_players order by 1, 2'
  const before = all(accuracy).filter(({ choices }) => choices !== null)
  const clock = new TestClock()
  const { url } = await appFor({ env: { DATA_DIR }, clock })
  const waiting = () => (clock.advance(1000), all("select key from jobs where kind = 'skill'"))
  await expect.poll(waiting, { timeout: 50_000, interval: 200 }).toEqual([])

  const counted = all('select * from result_players where given_away is not null')
  expect(counted.length).toBeGreaterThan(1)
  for (const { game: id, place, given_away } of counted) {
    const { value } = await request(url, 'GET /api/games/:id/review', { id })
    expect(given_away).toBeCloseTo(value.players[place].givenAway, 9)
  }
  expect(all(accuracy)).toEqual(expect.arrayContaining(before))
})
