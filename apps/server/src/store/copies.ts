import { chmodSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { Failure, messageOf } from '../lib/failure.ts'
import { openDatabase } from './open.ts'
import { copySqlite, sqlitePath } from './sqlite.ts'
import { transfer } from './transfer.ts'

function existingSqlite(dataDir: string): string {
  const path = sqlitePath(dataDir)
  if (existsSync(path)) return path
  throw new Failure(`There is no database at ${path}. Set DATA_DIR as the server has it.`)
}

/** Copies the SQLite database to a new file. A server may be running on it. */
export async function backUpSqlite(dataDir: string, target: string): Promise<void> {
  const source = existingSqlite(dataDir)
  if (existsSync(target)) throw new Failure(`${target} already exists. Choose a new name.`)
  // Only a whole copy ever has the name that was asked for.
  const partial = `${target}.${process.pid}.partial`
  try {
    mkdirSync(dirname(target), { recursive: true })
    await copySqlite(source, partial)
    chmodSync(partial, 0o600)
    renameSync(partial, target)
  } catch (error) {
    if (existsSync(partial)) rmSync(partial)
    throw new Failure(`The backup could not be written: ${messageOf(error)}`)
  }
}

/** Copies all or nothing. It fails while a server runs on the file, whose moves would be lost. */
export async function copySqliteToPostgres(DATA_DIR: string, DATABASE_URL: string) {
  const source = existingSqlite(DATA_DIR)
  const from = await openDatabase({ DATA_DIR })
  try {
    const to = await openDatabase({ DATA_DIR, DATABASE_URL })
    return { source, ...(await transfer(from, to).finally(() => to.destroy())) }
  } catch (error) {
    if (error instanceof Failure) throw error
    throw new Failure(`The games could not be copied: ${messageOf(error)}`)
  } finally {
    await from.destroy()
  }
}
