import { test } from 'vitest'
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
