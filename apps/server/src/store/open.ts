import type { Config } from '../lib/config.ts'
import { Failure, messageOf } from '../lib/failure.ts'
import { openPostgres } from './postgres.ts'
import { openSqlite, sqlitePath } from './sqlite.ts'
import type { Database } from './tables.ts'

/** Opens PostgreSQL if it is set, and else SQLite, and brings the tables up to date. */
export async function openDatabase(
  config: Pick<Config, 'DATA_DIR' | 'DATABASE_URL'>,
): Promise<Database> {
  const { DATA_DIR, DATABASE_URL } = config
  try {
    return await (DATABASE_URL ? openPostgres(DATABASE_URL) : openSqlite(sqlitePath(DATA_DIR)))
  } catch (error) {
    if (error instanceof Failure) throw error
    const place = DATABASE_URL ? 'at DATABASE_URL' : `in DATA_DIR (${DATA_DIR})`
    throw new Failure(`The database ${place} cannot be opened: ${messageOf(error)}`)
  }
}
