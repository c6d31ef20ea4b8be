import { DEFAULT_MIGRATION_TABLE, Migrator, sql } from 'kysely'
import { Failure, messageOf } from '../lib/failure.ts'
import { MIGRATIONS } from './migrations.ts'
import type { Database } from './tables.ts'

/** Only reads. */
export async function refuseIfNewer(db: Database): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true })
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) return
  const query = sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`
  const { rows } = await query.execute(db)
  if (rows.some(({ name }) => !(name in MIGRATIONS))) {
    throw new Failure(
      'The database was written by a newer version of 10,000, and has been left as it is. ' +
        'Run that version, or restore a backup.',
    )
  }
}

/** On PostgreSQL the migrator takes a lock, so servers may start together. */
export async function migrate(db: Database): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) }
  const { error } = await new Migrator({ db, provider }).migrateToLatest()
  if (error) throw new Failure(`The database could not be brought up to date: ${messageOf(error)}`)
}
