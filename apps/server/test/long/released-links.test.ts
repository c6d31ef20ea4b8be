import { copyFileSync } from 'node:fs'
import { describe, expect } from 'vitest'
import { sqlitePath } from '../../src/store/sqlite.ts'
import { startApp, TestClock } from '../support/app.ts'
import { FORMAT_2, format2Suite } from '../support/format-2-suite.ts'
import { MAY_KEEP_FORMER } from '../support/linked.ts'
import { tablesWith } from '../support/players.ts'
import { reachInto } from '../support/sqlite.ts'
import { folderFor } from '../support/table.ts'

describe('once the devices that version 1.1 linked have been moved to one id', () => {
  format2Suite(async () => {
    const env = { DATA_DIR: folderFor() }
    copyFileSync(sqlitePath(FORMAT_2), sqlitePath(env.DATA_DIR))
    const app = await startApp({ env, clock: new TestClock() })
    const db = reachInto(env.DATA_DIR)
    const moves = db.prepare("select key from jobs where kind = 'move-holder'")
    await expect.poll(() => moves.all()).toEqual([])
    await app.close()

    const former = db.prepare("select holder from holders where player <> ''").pluck().all()
    expect(former.length).toBeGreaterThanOrEqual(3)
    const tables = new Set(former.flatMap((id) => tablesWith(env.DATA_DIR, String(id))))
    for (const table of [...MAY_KEEP_FORMER, 'subscriptions']) tables.delete(table)
    expect([...tables]).toEqual([])
    return env
  })
})
