import { sql } from 'kysely'
import { expect, test } from 'vitest'
import { openSqlite, sqlitePath } from '../src/store/sqlite.ts'
import { storeSuite } from './support/store-suite.ts'
import { folderFor } from './support/table.ts'

storeSuite('SQLite', async () => {
  const path = sqlitePath(folderFor())
  return () => openSqlite(path)
})

test('SQLite syncs every commit, and refuses a value that would abort the process', async () => {
  const db = await openSqlite(sqlitePath(folderFor()))
  expect((await sql`pragma synchronous`.execute(db)).rows).toEqual([{ synchronous: 2 }])
  await expect(sql`select ${true}`.execute(db)).rejects.toThrow('boolean')
  await db.destroy()
})
