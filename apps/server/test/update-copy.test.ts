import { copyFileSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DAY_MS } from '../src/lib/clock.ts'
import { sqlitePath } from '../src/store/sqlite.ts'
import { updateCopiesIn } from '../src/store/update-copies.ts'
import { TestClock } from './support/app.ts'
import { FORMAT_2 } from './support/format-2-suite.ts'
import { reachInto } from './support/sqlite.ts'
import { appFor, folderFor } from './support/table.ts'

function contentsOf(file: string) {
  const folder = folderFor()
  copyFileSync(file, sqlitePath(folder))
  const db = reachInto(folder)
  const tables = db.prepare("select name from sqlite_master where type = 'table' order by name")
  const rowsOf = (name) => db.prepare(`select * from ${name}`).all()
  return tables
    .all()
    .filter(({ name }) => name !== 'solutions')
    .map(({ name }) => [name, rowsOf(name)])
}

test('an earlier version’s database is copied before its update, for a week of running', async () => {
  const [DATA_DIR, clock] = [folderFor(), new TestClock()]
  copyFileSync(sqlitePath(FORMAT_2), sqlitePath(DATA_DIR))
  const app = await appFor({ clock, env: { DATA_DIR } })
  const copy = join(DATA_DIR, 'before-update-8.sqlite')
  const named = () => app.logged.map((line) => JSON.parse(line).file)
  await expect.poll(named).toContain(copy)
  expect(contentsOf(copy)).toEqual(contentsOf(sqlitePath(FORMAT_2)))

  await app.restart(() => clock.advance(365 * DAY_MS))
  await app.restart()
  expect(updateCopiesIn(DATA_DIR)).toEqual(['before-update-8.sqlite'])
  await expect.poll(() => (clock.advance(7 * DAY_MS), existsSync(copy))).toBe(false)
})

test('a new database is not copied, nor one that is up to date', async () => {
  const app = await appFor()
  await app.restart()
  expect(updateCopiesIn(app.dataDir)).toEqual([])
})
