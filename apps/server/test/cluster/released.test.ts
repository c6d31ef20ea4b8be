import { copyFileSync } from 'node:fs'
import { Kysely, PostgresDialect } from 'kysely'
import pg from 'pg'
import { onTestFinished, test } from 'vitest'
import { MIGRATIONS } from '../../src/store/migrations/index.ts'
import { sqlitePath } from '../../src/store/sqlite.ts'
import { useBacking } from '../support/backing.ts'
import { FORMAT_2, format2Suite } from '../support/format-2-suite.ts'
import { migrateThroughKills } from '../support/killed-migration.ts'
import { copyReleasedData } from '../support/released-data.ts'
import { reachInto } from '../support/sqlite.ts'
import { folderFor } from '../support/table.ts'

const GAMES = 1000
const ROWS_PER_INSERT = 1000

const backing = useBacking()

/** The released rows go into the released tables, so that the later migrations run on PostgreSQL. */
async function postgresWith(folder: string) {
  const env = await backing.env()
  const from = reachInto(folder)
  const pool = new pg.Pool({ connectionString: env.DATABASE_URL })
  const to = new Kysely({ dialect: new PostgresDialect({ pool }) })
  await pool.query('create table kysely_migration (name text primary key, timestamp text)')
  for (const { name } of from.prepare('select name from kysely_migration order by name').all())
    await MIGRATIONS[name].up(to)
  const tables =
    "select name from sqlite_master where type = 'table' and name not in ('solutions', 'kysely_migration_lock')"
  for (const { name } of from.prepare(tables).all()) {
    const rows = from.prepare(`select * from ${name}`).all()
    while (rows.length > 0)
      await to
        .insertInto(name)
        .values(rows.splice(0, ROWS_PER_INSERT))
        .onConflict((it) => it.doNothing())
        .execute()
  }
  await to.destroy()
  return env
}

format2Suite(() => {
  const folder = folderFor()
  copyFileSync(sqlitePath(FORMAT_2), sqlitePath(folder))
  return postgresWith(folder)
})

test('a large released database migrates on PostgreSQL, through a kill in each part', async () => {
  const DATA_DIR = folderFor()
  copyReleasedData(DATA_DIR, GAMES)
  const env = await postgresWith(DATA_DIR)
  const pool = new pg.Pool({ connectionString: env.DATABASE_URL, max: 1 })
  onTestFinished(() => pool.end())
  const query = async (sql: string) => (await pool.query(sql)).rows
  await migrateThroughKills(GAMES, { ...env, DATA_DIR: folderFor() }, query)
})
