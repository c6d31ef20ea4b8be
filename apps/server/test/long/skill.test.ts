import { request } from '@tenk/client'
import type { OwnFigures } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { seededDice, TestClock } from '../support/app.ts'
import { Caller } from '../support/clubs.ts'
import { link } from '../support/linked.ts'
import { skillSuite } from '../support/skill-suite.ts'
import { copyFormat2Data } from '../support/released-data.ts'
import { reachInto } from '../support/sqlite.ts'
import { appFor, folderFor, inStep, must, playOut, seat } from '../support/table.ts'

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

test('a game between two people who are then joined is one sample of their skill', async () => {
  const clock = new TestClock()
  const { url } = await appFor({ clock, dice: seededDice('skill') })
  const { devices } = await seat(url, ['Ada', 'Bo'], { preset: 'tavern', target: 1500 })
  const [ada, bo] = devices.map(({ token }) => new Caller(url, '', token))
  for (let game = 0; game < 3; game++) {
    await must(devices[0], { type: 'start' })
    await inStep(devices)
    await playOut(devices)
  }
  const people = async () => {
    clock.advance(1000)
    return (await ada.must<OwnFigures>('GET', 'me/figures')).people
  }
  await link(ada, bo)
  const judged = { skill: { games: 3 } }
  await expect.poll(people, { timeout: 25_000 }).toMatchObject([judged, judged])
  const [one, other] = await people()

  await ada.must('POST', `me/people/${other.person}/merge`, { into: one.person })
  await expect.poll(people).toMatchObject([{ games: 3, ...judged }])
  const [{ skill, habits }] = await people()
  expect(skill.givenAway).toBeCloseTo((one.skill.givenAway + other.skill.givenAway) / 2, 9)
  expect(habits.reduce((sum, { cost }) => sum + cost, 0)).toBeCloseTo(skill.givenAway, 9)
})
