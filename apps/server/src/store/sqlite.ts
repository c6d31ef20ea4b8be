import { mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import {
  Kysely,
  SqliteAdapter,
  SqliteDialect,
  type SqliteDatabase,
  type SqliteStatement,
} from 'kysely'
import Libsql from 'libsql'
import { migrate, refuseIfNewer } from './migrate.ts'
import type { Database } from './tables.ts'

const STATEMENTS_KEPT = 200
/** Waiting for a lock holds up every room, so give up soon and let the clients resend. */
const LOCK_WAIT_MS = 100
const NO_CHANGE = { changes: 0, lastInsertRowid: 0 }

export const sqlitePath = (dataDir: string) => join(dataDir, 'tenk.sqlite')

/** Binding any other type aborts the process inside libsql, past any `catch`. */
function checked(parameters: readonly unknown[]): readonly unknown[] {
  for (const value of parameters) {
    if (value !== null && typeof value !== 'string' && typeof value !== 'number') {
      throw new TypeError(`SQLite cannot store a value of type ${typeof value}.`)
    }
  }
  return parameters
}

/**
 * libsql as Kysely expects it, with statements prepared once. Every write takes its lock through
 * `exec` first: libsql does not reset a statement that met a lock, and while that statement stands,
 * SQLite holds back the commits of all later ones.
 */
class Connection implements SqliteDatabase {
  private readonly statements = new Map<string, SqliteStatement>()

  constructor(private readonly db: Libsql.Database) {}

  get inTransaction(): boolean {
    return this.db.inTransaction
  }

  prepare(sql: string): SqliteStatement {
    let statement = this.statements.get(sql)
    if (statement) return statement
    statement = this.compile(sql)
    if (this.statements.size >= STATEMENTS_KEPT) this.statements.clear()
    this.statements.set(sql, statement)
    return statement
  }

  close(): void {
    try {
      // Leaves all the data in the one file.
      this.db.exec('pragma wal_checkpoint(truncate)')
    } catch {
      // On a full disk it stays in the write-ahead log, which the next start reads.
    }
    this.db.close()
  }

  private compile(sql: string): SqliteStatement {
    const statement = this.db.prepare(sql)
    const run = /^(begin|commit|rollback)$/.test(sql)
      ? () => this.control(sql === 'begin' ? 'begin immediate' : sql)
      : (parameters: readonly unknown[]) => this.locked(() => statement.run(checked(parameters)))
    return {
      reader: statement.reader,
      run,
      all: (parameters) => statement.all(checked(parameters)),
      iterate: (parameters) => statement.iterate(checked(parameters)),
    }
  }

  private control(sql: string) {
    this.db.exec(sql)
    return NO_CHANGE
  }

  private locked<T>(write: () => T): T {
    if (this.inTransaction) return write()
    this.db.exec('begin immediate')
    try {
      const result = write()
      this.db.exec('commit')
      return result
    } catch (error) {
      if (this.inTransaction) this.db.exec('rollback')
      throw error
    }
  }
}

/** SQLite can roll a schema change back, though Kysely assumes that it cannot. */
class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): Adapter {
    return new Adapter()
  }
}

export async function openSqlite(path: string): Promise<Database> {
  // The folder holds the secrets of the games in play.
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  const file = new Libsql(path)
  const db: Database = new Kysely({ dialect: new Dialect({ database: new Connection(file) }) })
  try {
    file.exec('pragma busy_timeout = 5000')
    await refuseIfNewer(db)
    // With `synchronous = normal`, a power cut could take back an acknowledged move.
    file.exec('pragma journal_mode = wal; pragma synchronous = full')
    await migrate(db)
    file.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}`)
    return db
  } catch (error) {
    file.close()
    throw error
  }
}

/** Writes a consistent copy, even while a server is using the database. */
export function copySqlite(path: string, target: string): void {
  const file = new Libsql(path)
  try {
    file.exec('pragma busy_timeout = 5000')
    file.prepare('vacuum into ?').run(target)
  } finally {
    file.close()
  }
}
