import { copyFileSync } from 'node:fs'
import { Kysely, PostgresDialect } from 'kysely'
import pg from 'pg'
import { MIGRATIONS } from '../../src/store/migrations/index.ts'
import { sqlitePath } from '../../src/store/sqlite.ts'
import { useBacking } from '../support/backing.ts'
import { FORMAT_2, format2Suite } from '../support/format-2-suite.ts'
import { reachInto } from '../support/sqlite.ts'
import { folderFor } from '../support/table.ts'

const backing = useBacking()

// The released rows go into the released tables, so that the later migrations run on PostgreSQL.
format2Suite(async () => {
  const [env, folder] = [await backing.env(), folderFor()]
  copyFileSync(sqlitePath(FORMAT_2), sqlitePath(folder))
  const from = reachInto(folder)
  const pool = new pg.Pool({ connectionString: env.DATABASE_URL })
  const to = new Kysely({ dialect: new PostgresDialect({ pool }) })
  await pool.query('create table kysely_migration (name text primary key, timestamp text)')
  for (const { name } of from.prepare('select name from kysely_migration order by name').all())
    await MIGRATIONS[name].up(to)
  const tables = "select name from sqlite_master where type = 'table' and name != 'solutions'"
  for (const { name } of from.prepare(tables).all()) {
    const rows = from.prepare(`select * from ${name}`).all()
    if (rows.length > 0)
      await to
        .insertInto(name)
        .values(rows)
        .onConflict((it) => it.doNothing())
        .execute()
  }
  await to.destroy()
  return env
})
