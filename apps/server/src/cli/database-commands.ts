import { chmodSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { Config } from '../lib/config.ts'
import { Failure, messageOf } from '../lib/failure.ts'
import { openDatabase } from '../store/open.ts'
import { copySqlite, sqlitePath } from '../store/sqlite.ts'
import { transfer } from '../store/transfer.ts'

function existingSqlite({ DATA_DIR }: Config): string {
  const path = sqlitePath(DATA_DIR)
  if (existsSync(path)) return path
  throw new Failure(`There is no database at ${path}. Set DATA_DIR as the server has it.`)
}

export function backup(config: Config, file: string): string {
  if (config.DATABASE_URL) {
    throw new Failure(
      'DATABASE_URL is set, so the games are in PostgreSQL: back it up with pg_dump.',
    )
  }
  const source = existingSqlite(config)
  const target = resolve(file)
  if (existsSync(target)) throw new Failure(`${target} already exists. Choose a new name.`)
  // Only a whole copy ever has the name that was asked for.
  const partial = `${target}.${process.pid}.partial`
  try {
    mkdirSync(dirname(target), { recursive: true })
    copySqlite(source, partial)
    chmodSync(partial, 0o600)
    renameSync(partial, target)
  } catch (error) {
    if (existsSync(partial)) rmSync(partial)
    throw new Failure(`The backup could not be written: ${messageOf(error)}`)
  }
  return `Saved ${target}`
}

export async function moveToPostgres(config: Config): Promise<string> {
  if (!config.DATABASE_URL) throw new Failure('Set DATABASE_URL to the PostgreSQL to move to.')
  const source = existingSqlite(config)
  const from = await openDatabase({ DATA_DIR: config.DATA_DIR })
  const to = await openDatabase(config)
  try {
    const { rooms, games } = await transfer(from, to)
    return `Copied to PostgreSQL: rooms ${rooms}, games ${games}. ${source} has been left in place.`
  } finally {
    await Promise.all([from.destroy(), to.destroy()])
  }
}
