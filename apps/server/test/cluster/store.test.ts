import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fetchRecord } from '@tenk/client'
import { expect, test } from 'vitest'
import { backupsIn } from '../../src/operator/backup-folder.ts'
import { MIGRATIONS } from '../../src/store/migrations/index.ts'
import { openPostgres } from '../../src/store/postgres.ts'
import { sqlitePath } from '../../src/store/sqlite.ts'
import { startApp, TestClock } from '../support/app.ts'
import { useBacking } from '../support/backing.ts'
import { Caller, clubOf, playGame, tableOf } from '../support/clubs.ts'
import { tenk } from '../support/command.ts'
import { operatorSuite } from '../support/operator-suite.ts'
import { query } from '../support/services.ts'
import { storeSuite } from '../support/store-suite.ts'
import { appFor, folderFor, gameOf, playOut, visit } from '../support/table.ts'

const backing = useBacking()

storeSuite('PostgreSQL', async () => {
  const url = await backing.postgres.newDatabase()
  return () => openPostgres(url)
})

operatorSuite('PostgreSQL', () => backing.env())

test('servers that start together migrate once', async () => {
  for (let round = 0; round < 5; round++) {
    const url = await backing.postgres.newDatabase()
    const opened = await Promise.all([1, 2, 3, 4].map(() => openPostgres(url)))
    await Promise.all(opened.map((db) => db.destroy()))
    expect(await query(url, 'select name from kysely_migration order by name')).toEqual(
      Object.keys(MIGRATIONS).map((name) => ({ name })),
    )
  }
})

test('a database from a newer version, or one that is not there, is refused in a line', async () => {
  const DATABASE_URL = await backing.postgres.newDatabase()
  await (await openPostgres(DATABASE_URL)).destroy()
  await query(DATABASE_URL, `insert into kysely_migration values ('9999-future', '')`)
  expect((await tenk([], { DATABASE_URL })).err).toMatch(
    /^The database was written by a newer version.*\n$/,
  )
  expect((await tenk([], { DATABASE_URL: `${DATABASE_URL}x` })).err).toMatch(
    /^The database at DATABASE_URL.*does not exist\n$/,
  )
})

test('move-to-postgres brings rooms, seats and records, and refuses to do it twice', async () => {
  const fixtures = join(import.meta.dirname, '../fixtures/format-1')
  const [record, was] = ['record', 'room'].map((name) =>
    JSON.parse(readFileSync(`${fixtures}/${name}.json`, 'utf8')),
  )
  const env = { DATA_DIR: folderFor(), DATABASE_URL: await backing.postgres.newDatabase() }
  copyFileSync(sqlitePath(fixtures), sqlitePath(env.DATA_DIR))
  expect(await tenk(['move-to-postgres'], env)).toMatchObject({
    status: 0,
    out: expect.stringContaining('rooms 1, games 2'),
  })
  expect(await tenk(['move-to-postgres'], env)).toMatchObject({
    status: 1,
    err: expect.stringContaining('nothing was copied'),
  })

  const { url } = await appFor({ env: { DATABASE_URL: env.DATABASE_URL }, clock: new TestClock() })
  expect((await fetchRecord(url, record.id)).value).toMatchObject(record)
  const devices = await Promise.all(was.tokens.map((token) => visit(url, was.room.code, token)))
  expect(gameOf(devices[0])).toMatchObject(was.game)
  await playOut(devices)
})

test('players and clubs come whole through a move to PostgreSQL, its daily backup and a restore', async () => {
  const [DATA_DIR, BACKUP_DIR, restored] = [folderFor(), folderFor(), folderFor()]
  const first = await startApp({ env: { DATA_DIR } })
  const { club, people } = await clubOf(first.url, ['Ada', 'Bo'])
  await playGame((await tableOf(people, club)).devices)
  const laptop = new Caller(first.url, 'Ada')
  await laptop.must('POST', 'me/links/claim', await people[0].must('POST', 'me/links'))
  async function seenAt(url: string) {
    const ada = new Caller(url, 'Ada', laptop.token)
    const [{ games }, { pushKey }] = [
      await ada.must('GET', 'me/games'),
      await ada.must('GET', 'server'),
    ]
    return { games: games.map(({ id }) => id), pushKey, tally: await ada.tally(club) }
  }
  const before = await seenAt(first.url)
  expect(before).toMatchObject({ games: [expect.any(String)], pushKey: expect.any(String) })
  await first.close()

  // A server that was started on PostgreSQL too early has made keys of its own.
  const DATABASE_URL = await backing.postgres.newDatabase()
  await (await startApp({ env: { DATABASE_URL } })).close()
  expect((await tenk(['move-to-postgres'], { DATA_DIR, DATABASE_URL })).status).toBe(0)
  const moved = await appFor({ env: { DATABASE_URL, BACKUP_DIR } })
  expect(await seenAt(moved.url)).toEqual(before)

  await expect.poll(() => backupsIn(BACKUP_DIR)).toHaveLength(1)
  const backup = join(BACKUP_DIR, (await backupsIn(BACKUP_DIR))[0])
  await people[1].at(moved.url).must('DELETE', 'me')
  const { out } = await tenk(['restore', backup], { DATA_DIR: folderFor(), DATABASE_URL })
  expect(out).toMatch(/players erased 1.*PostgreSQL has not been changed/s)
  expect((await tenk(['restore', backup], { DATA_DIR: restored })).status).toBe(0)
  expect(await seenAt((await appFor({ env: { DATA_DIR: restored } })).url)).toEqual(before)
})
