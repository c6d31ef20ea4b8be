import { markOfResult } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { TestClock } from './app.ts'
import { clubOf } from './clubs.ts'
import { appFor } from './table.ts'

const DAY_MS = 24 * 3600_000

/** A night with real dice, in any database. */
export function realDiceNightSuite(envFor: () => Promise<Record<string, string>>) {
  /** Ana and Bo have phones, and four more are just names. All are checked in. */
  async function start(tableSize: number) {
    const clock = new TestClock()
    const app = await appFor({ env: await envFor(), clock })
    const { club, people, path: clubPath } = await clubOf(app.url, ['Ana', 'Bo'])
    const [ana, bo] = people
    const path = `${clubPath}/night`
    const byName = async (name) =>
      (await ana.must('POST', `${clubPath}/members`, { name, byName: true })).id
    await ana.must('POST', path, { rounds: 2, tableSize, realDice: true })
    for (const member of [
      ana.id,
      bo.id,
      ...(await Promise.all(['Cy', 'Di', 'Ed', 'Flo'].map(byName))),
    ]) {
      await ana.must('POST', `${path}/checkin`, { member })
    }
    const resultAt = ({ code }) => `${path}/tables/${code}/result`
    const scoresOf = ({ members }, ...scores) => ({
      scores: members.map((member, at) => ({ member, score: scores[at] })),
    })
    return { clock, club, clubPath, path, ana, bo, byName, resultAt, scoresOf }
  }
  const pointsAt = ({ standings }, { members }) =>
    members.map((id) => standings.find(({ member }) => member === id).points)

  test('someone who left stays last when another score is corrected', async () => {
    const { path, ana, resultAt, scoresOf } = await start(3)
    const [table] = (await ana.must('POST', `${path}/next`)).tables
    const points = async (result) => pointsAt(await ana.must('PUT', resultAt(table), result), table)
    const { scores } = scoresOf(table, 1000, 3000, 4000)
    const fromPad = { scores: scores.map((it, at) => ({ ...it, quit: at === 1 })) }
    expect(await points(fromPad)).toEqual([0.5, 0, 1])
    expect(await points(scoresOf(table, 1050, 3000, 4000))).toEqual([0.5, 0, 1])
    expect(await points(scoresOf(table, 1050, 3500, 4000))).toEqual([0, 0.5, 1])
    await points(fromPad)
    expect(await points({ scores, winner: table.members[1] })).toEqual([0, 1, 0.5])
  })

  test('results give points and club games, and one is corrected after the next round has begun', async () => {
    const { clock, club, path, ana, bo, resultAt, scoresOf } = await start(3)
    const { tables } = await ana.must('POST', `${path}/next`)
    const [own, other] = tables[0].members.includes(bo.id) ? tables : tables.toReversed()
    expect(await bo.attempt('PUT', resultAt(other), scoresOf(other, 1, 2, 3))).toBe(
      '403 not_organiser',
    )
    expect(await bo.attempt('PUT', resultAt(own), scoresOf(other, 1, 2, 3))).toBe('409 stale')
    await bo.must('PUT', `${path}/tables/${own.code}/scores`, scoresOf(own, 500, 0, 0))
    expect(await ana.attempt('POST', `${path}/next`)).toBe('409 wrong_phase')

    await Promise.all(
      [bo, bo].map((it) => it.must('PUT', resultAt(own), scoresOf(own, 4000, 900, 300))),
    )
    const tied = await ana.must('PUT', resultAt(other), scoresOf(other, 4000, 4000, 0))
    expect([pointsAt(tied, own), pointsAt(tied, other)]).toEqual([
      [1, 0.5, 0],
      [0.75, 0.75, 0],
    ])
    await bo.must('PUT', `${path}/tables/${own.code}/scores`, scoresOf(own, 500, 0, 0))
    await ana.must('POST', `${path}/next`)
    expect((await bo.must('GET', `${path}/rounds/1`)).tables[own.number - 1].scores).toEqual([
      4000, 900, 300,
    ])

    const corrected = await bo.must('PUT', resultAt(own), {
      ...scoresOf(own, 4000, 900, 300),
      winner: own.members[2],
    })
    expect([corrected.round, ...pointsAt(corrected, own)]).toEqual([2, 0.5, 0, 1])
    const fromPad = (...replaces) => ({ ...scoresOf(own, 4000, 900, 300), replaces })
    const marked = (winner) =>
      markOfResult({ ...own, phase: 'over', scores: [4000, 900, 300], winner })
    expect(await bo.attempt('PUT', resultAt(own), fromPad(marked(own.members[0])))).toBe(
      '409 stale',
    )
    await bo.must('PUT', resultAt(own), fromPad(marked(own.members[2])))
    await bo.must('PUT', resultAt(own), fromPad())
    await bo.must('PUT', resultAt(own), {
      ...scoresOf(own, 4000, 900, 300),
      winner: own.members[2],
    })
    const { standings } = await ana.see(club)
    expect(standings.filter(({ games }) => games > 0).map(({ games }) => games)).toEqual([1, 1, 1])
    expect(standings[0]).toMatchObject({ member: own.members[2], wins: 1 })

    clock.advance(DAY_MS + 1)
    expect(await bo.attempt('PUT', resultAt(own), scoresOf(own, 1, 2, 3))).toBe('403 not_organiser')
    for (const table of corrected.tables)
      await ana.must('PUT', resultAt(table), scoresOf(table, 3, 2, 1))
    expect((await ana.see(club)).night.over).toBe(true)
  })

  test('a withdrawn result counts nowhere, and its table plays on unless the night has', async () => {
    const { club, path, ana, resultAt, scoresOf } = await start(6)
    const [table] = (await ana.must('POST', `${path}/next`)).tables
    const win = async () =>
      markOfResult(
        (await ana.must('PUT', resultAt(table), scoresOf(table, 6, 5, 4, 3, 2, 1))).tables[0],
      )
    async function withdraw(mark) {
      const night = await ana.must('DELETE', resultAt(table), { marks: [mark] })
      const { standings } = await ana.see(club)
      const { tables } = await ana.must('GET', `${path}/rounds/1`)
      return [tables[0].phase, pointsAt(night, table)[0], standings.some(({ games }) => games > 0)]
    }
    const mark = await win()
    expect(await withdraw('another')).toEqual(['over', 1, true])
    expect(await withdraw(mark)).toEqual(['playing', 0, false])
    expect(await withdraw(mark)).toEqual(['playing', 0, false])
    expect(await ana.attempt('POST', `${path}/next`)).toBe('409 wrong_phase')
    await win()
    await ana.must('POST', `${path}/next`)
    expect(await withdraw(mark)).toEqual(['over', 0, false])
  })

  test('people come and go, and a table with no result holds nobody up once it is ended', async () => {
    const { club, clubPath, path, ana, byName } = await start(2)
    const { tables } = await ana.must('POST', `${path}/next`)
    const [goes, stays] = tables[0].members
    expect((await ana.must('DELETE', `${path}/checkin/${goes}`)).tables).toHaveLength(2)
    const late = await byName('Gil')
    for (const member of [stays, late, late]) await ana.must('POST', `${path}/seats`, { member })
    expect((await ana.see(club)).night.tables.map(({ members }) => members.length)).toEqual([3, 3])
    for (const { code } of tables.slice(1)) await ana.must('POST', `${path}/tables/${code}/end`)
    const second = await ana.must('POST', `${path}/next`)
    expect(second.standings.map(({ games }) => games)).toEqual(Array(7).fill(0))

    await ana.must('DELETE', path)
    await ana.must('POST', `${clubPath}/night`, { rounds: 1, tableSize: 2 })
    expect(await ana.attempt('POST', `${path}/checkin`, { member: late })).toBe('400 bad_request')
  })
}
