import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fetchRecord } from '@tenk/client'
import { expect, test } from 'vitest'
import { MIGRATIONS } from '../../src/store/migrations/index.ts'
import { openPostgres } from '../../src/store/postgres.ts'
import { sqlitePath } from '../../src/store/sqlite.ts'
import { TestClock } from '../support/app.ts'
import { useBacking } from '../support/backing.ts'
import { tenk } from '../support/command.ts'
import { query } from '../support/services.ts'
import { storeSuite } from '../support/store-suite.ts'
import { appFor, folderFor, gameOf, playOut, visit } from '../support/table.ts'

const backing = useBacking()

storeSuite('PostgreSQL', async () => {
  const url = await backing.postgres.newDatabase()
  return () => openPostgres(url)
})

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
