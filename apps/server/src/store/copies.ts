import { existsSync } from 'node:fs'
import { Failure, messageOf } from '../lib/failure.ts'
import { existingSqlite, openDatabase } from './open.ts'
import { visitPostgres } from './postgres.ts'
import { saveAs } from './save-file.ts'
import { copySqlite, openSqlite } from './sqlite.ts'
import { tableKeysOf, transfer } from './transfer.ts'

/** Copies the SQLite database to a new file. A server may be running on it. */
export function backUpSqlite(dataDir: string, target: string): Promise<void> {
  const source = existingSqlite(dataDir)
  if (existsSync(target)) throw new Failure(`${target} already exists. Choose a new name.`)
  return saveAs(target, (file) => copySqlite(source, file))
}

/** Copies PostgreSQL, as it is at one moment, to a new SQLite file. */
export function backUpPostgres(url: string, target: string): Promise<void> {
  return saveAs(target, async (file) => {
    const from = await visitPostgres(url)
    try {
      const to = await openSqlite(file)
      const keys = await tableKeysOf(to)
      await from
        .transaction()
        .setIsolationLevel('repeatable read')
        .execute((source) => to.transaction().execute((copy) => transfer(source, copy, keys)))
        .finally(() => to.destroy())
    } finally {
      await from.destroy()
    }
  })
}

/** Copies all or nothing. It fails while a server runs on the file, whose moves would be lost. */
export async function copySqliteToPostgres(DATA_DIR: string, DATABASE_URL: string) {
  const source = existingSqlite(DATA_DIR)
  const from = await openDatabase({ DATA_DIR })
  try {
    const to = await openDatabase({ DATA_DIR, DATABASE_URL })
    const keys = await tableKeysOf(from)
    const copying = to.transaction().execute((target) => transfer(from, target, keys))
    return { source, ...(await copying.finally(() => to.destroy())) }
  } catch (error) {
    if (error instanceof Failure) throw error
    throw new Failure(`The games could not be copied: ${messageOf(error)}`)
  } finally {
    await from.destroy()
  }
}
