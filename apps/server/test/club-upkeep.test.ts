import type { PeriodStandings } from '@tenk/protocol'
import { expect, onTestFinished, test, vi } from 'vitest'
import { withStore } from '../src/cli/with-store.ts'
import { localTime } from '../src/features/clubs/months.ts'
import { appointOrganiser } from '../src/features/clubs/organisers.ts'
import { readConfig } from '../src/lib/config.ts'
import { TestClock } from './support/app.ts'
import { Caller, clubOf } from './support/clubs.ts'
import { readFormat2 } from './support/format-2-suite.ts'
import { copyFormat2Data } from './support/released-data.ts'
import { reachInto } from './support/sqlite.ts'
import { appFor, folderFor } from './support/table.ts'

const known = readFormat2('known.json')

/** The club of version 1.1, after these statements have been run on its database. */
async function releasedClub(statements: string) {
  const DATA_DIR = folderFor()
  copyFormat2Data(DATA_DIR)
  const db = reachInto(DATA_DIR)
  db.exec(statements)
  const { url } = await appFor({ env: { DATA_DIR }, clock: new TestClock() })
  const [ana, ben] = ['ana', 'ben'].map((who) => new Caller(url, who, known.tokens[who]))
  return { db, ana, ben }
}

test('a date does not depend on the languages that Node knows', () => {
  const { DateTimeFormat } = Intl
  const englishOnly = vi.spyOn(Intl, 'DateTimeFormat').mockImplementation(function (_, options) {
    return new DateTimeFormat('en-US', options)
  })
  onTestFinished(() => englishOnly.mockRestore())
  expect(localTime(Date.UTC(2029, 11, 31, 18, 20), 'Asia/Kathmandu')).toBe('2030-01-01 00:05')
})

test('months that version 1.1 stored wrongly are counted again', async () => {
  const { db, ana } = await releasedClub(`update club_games set month = '12/' || month;
    update club_totals set period = '12/' || period where length(period) = 7;
    insert into club_totals select club, '12/2', member, games, wins, shares, choices, best_choices
      from club_totals where period = 'all';
    delete from club_totals where period like '20__'`)
  const wrong = db.prepare("select period from club_totals where period like '12/%'")
  await expect.poll(() => wrong.all()).toEqual([])
  const { firstMonth, standings, year } = known.answers.ana[`clubs/${known.club.code}`]
  expect(await ana.see(known.club)).toMatchObject({ firstMonth, standings, year })
  const period = `clubs/${known.club.code}/standings?period=${firstMonth}`
  expect((await ana.must<PeriodStandings>('GET', period)).standings[0].games).toBeGreaterThan(0)
})

test('a title that version 1.1 made from a name goes when that player is erased', async () => {
  const { ana, ben } = await releasedClub("update clubs set name = 'Club von Ana'")
  await ana.must('DELETE', 'me')
  expect((await ben.see(known.club)).name).toBe(`Club ${known.club.code}`)
})

test('the operator appoints an organiser by a name that fits one person, or by an id', async () => {
  const { url, dataDir } = await appFor()
  const { club, people } = await clubOf(url, ['Ana', 'Bo', 'Cy', 'Cy'])
  const appoint = (code: string, who: string) =>
    withStore(readConfig({ DATA_DIR: dataDir }), async (store) =>
      String((await appointOrganiser(store, code, who))?.appointed),
    )
  expect(await appoint('NOSUCH', 'Bo')).toBe('undefined')
  expect(await appoint(club.code, 'Cy')).toBe('null')
  expect(await appoint(club.code.toLowerCase(), 'bo')).toBe('Bo')
  expect(await appoint(club.code, people[3].id)).toBe('Cy')
  const { members } = await people[1].see(club)
  expect(members.map(({ organiser }) => organiser)).toEqual([true, true, false, true])
})
