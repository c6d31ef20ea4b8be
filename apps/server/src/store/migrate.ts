// Kysely's own migrator is not used. Its lock belongs to a session, which PgBouncer may hand to
// someone else, and it takes a table in any schema for its own. Its table is kept as it wrote it,
// because that is where every released version looks to see whether it is too old.
import { sql, type RawBuilder } from 'kysely'
import { Failure } from '../lib/failure.ts'
import { MIGRATIONS } from './migrations/index.ts'
import type { Database } from './tables.ts'

const TABLE = 'kysely_migration'
const NAMES = Object.keys(MIGRATIONS).sort()

export const USED_BY_ANOTHER_APP =
  "The database holds another application's tables, and has been left as it is. " +
  'Create a database for 10,000 alone, and name it in DATABASE_URL.'

/** What differs between the databases. */
export interface MigrationSql {
  /** Gives a row if an unqualified `name` finds a table. */
  findTable(name: string): RawBuilder<unknown>
  /** Statements that make other servers wait until this transaction ends. */
  lock: RawBuilder<unknown>[]
}

/** Only reads. Fails if the database is another application's, or a newer version's. */
async function pendingMigrations(db: Database, dialect: MigrationSql): Promise<string[]> {
  if ((await dialect.findTable(TABLE).execute(db)).rows.length === 0) return NAMES
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(TABLE)}`.execute(db)
  const done = rows.map(({ name }) => name)
  if (done.every((name) => NAMES.includes(name))) {
    return NAMES.filter((name) => !done.includes(name))
  }
  if (!done.some((name) => NAMES.includes(name))) throw new Failure(USED_BY_ANOTHER_APP)
  throw new Failure(
    'The database was written by a newer version of 10,000, and has been left as it is. ' +
      'Run that version, or restore the copy that it made before its update.',
  )
}

/** How many migrations a database has had, if it is an earlier version's. Null for a new or current one. */
export async function outdatedAt(db: Database, dialect: MigrationSql): Promise<number | null> {
  const done = NAMES.length - (await pendingMigrations(db, dialect)).length
  return done > 0 && done < NAMES.length ? done : null
}

/** For what must not migrate, because an older server may be running on the database. */
export async function expectCurrent(db: Database, dialect: MigrationSql): Promise<void> {
  try {
    if ((await pendingMigrations(db, dialect)).length === 0) return
    throw new Failure(
      'The database is not up to date. Start this version of the server on it first.',
    )
  } catch (error) {
    await db.destroy()
    throw error
  }
}

/** Brings the tables up to date, all or not at all. Servers may start together. */
export async function migrate(db: Database, dialect: MigrationSql): Promise<void> {
  if ((await pendingMigrations(db, dialect)).length === 0) return
  await db.transaction().execute(async (transaction) => {
    for (const statement of dialect.lock) await statement.execute(transaction)
    // Another server may have done the work while this one waited.
    const pending = await pendingMigrations(transaction, dialect)
    await transaction.schema
      .createTable(TABLE)
      .ifNotExists()
      .addColumn('name', 'varchar(255)', (column) => column.notNull().primaryKey())
      .addColumn('timestamp', 'varchar(255)', (column) => column.notNull())
      .execute()
    for (const name of pending) {
      await MIGRATIONS[name]?.up(transaction)
      const row = sql.join([name, new Date().toISOString()])
      await sql`insert into ${sql.table(TABLE)} values (${row})`.execute(transaction)
    }
  })
}
