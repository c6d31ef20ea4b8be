import { sql } from 'kysely'
import { expect, test } from 'vitest'
import { openSqlite, sqlitePath } from '../src/store/sqlite.ts'
import { reachInto } from './support/sqlite.ts'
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

test('after a write has met a lock, it is not made, and other writes still commit', async () => {
  const folder = folderFor()
  const [db, other] = [await openSqlite(sqlitePath(folder)), reachInto(folder)]
  other.exec('begin immediate')
  await expect(sql`insert into probe values (1, ${0})`.execute(db)).rejects.toThrow('locked')
  await expect(db.transaction().execute(async () => undefined)).rejects.toThrow('locked')
  other.exec('rollback')
  await sql`insert into probe (id, at) values (2, 0)`.execute(db)
  expect(other.prepare('select id from probe').all()).toEqual([{ id: 2 }])
  await db.destroy()
})
