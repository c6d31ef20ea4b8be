import { resolve } from 'node:path'
import type { Config } from '../lib/config.ts'
import { Failure } from '../lib/failure.ts'
import { backUpSqlite, copySqliteToPostgres } from '../store/copies.ts'

export async function backup({ DATA_DIR, DATABASE_URL }: Config, file: string): Promise<string> {
  if (DATABASE_URL) {
    throw new Failure(
      'DATABASE_URL is set, so the games are in PostgreSQL: back it up with pg_dump.',
    )
  }
  const target = resolve(file)
  await backUpSqlite(DATA_DIR, target)
  return `Saved ${target}`
}

export async function moveToPostgres({ DATA_DIR, DATABASE_URL }: Config): Promise<string> {
  if (!DATABASE_URL) throw new Failure('Set DATABASE_URL to the PostgreSQL to move to.')
  const { source, rooms, games } = await copySqliteToPostgres(DATA_DIR, DATABASE_URL)
  return `Copied to PostgreSQL: rooms ${rooms}, games ${games}. ${source} has been left in place.`
}
