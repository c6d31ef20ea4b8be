import { expect, test } from 'vitest'
import { updateCopiesIn } from '../../src/store/update-copies.ts'
import { TEST_ENV } from '../support/app.ts'
import { tenk } from '../support/command.ts'
import { migrateThroughKills } from '../support/killed-migration.ts'
import { copyReleasedData } from '../support/released-data.ts'
import { reachInto } from '../support/sqlite.ts'
import { folderFor } from '../support/table.ts'

const GAMES = 3000

test('a large released database migrates under a memory cap, through a kill in each part', async () => {
  const DATA_DIR = folderFor()
  copyReleasedData(DATA_DIR, GAMES)
  const db = reachInto(DATA_DIR)
  await migrateThroughKills(GAMES, { DATA_DIR }, (sql) => db.prepare(sql).all())
})

test('a database that an earlier server has open is not updated', async () => {
  const DATA_DIR = folderFor()
  copyReleasedData(DATA_DIR)
  const earlier = reachInto(DATA_DIR)
  earlier.exec('pragma journal_mode = wal; select 1 from rooms')
  const { status, err } = await tenk([], { ...TEST_ENV, DATA_DIR })
  expect([status, err]).toEqual([1, expect.stringMatching(/earlier server .* Stop that first.\n$/)])
  expect(earlier.prepare('select name from kysely_migration').all()).toHaveLength(1)
  expect(updateCopiesIn(DATA_DIR)).toEqual([])
})
