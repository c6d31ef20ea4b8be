import { existsSync, mkdirSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Kysely, sql, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely'
import type Libsql from 'libsql'
import { LRUCache } from 'lru-cache'
import { codeOf, Failure } from '../lib/failure.ts'
import { openFile } from './libsql.ts'
import { expectCurrent, migrate, outdatedAt, type MigrationSql } from './migrate.ts'
import type { Database } from './tables.ts'

/** Each size of commit group has statements of its own, which come to about half of these. */
const STATEMENTS_KEPT = 500
/** Waiting for a lock holds up every room, so give up soon and let the clients resend. */
const LOCK_WAIT_MS = 100
/**
 * With `synchronous = normal`, a power cut could take back an acknowledged move. So it could on
 * macOS without `fullfsync`, as a plain sync there stops at the drive's cache.
 */
const DURABLE = 'pragma synchronous = full; pragma fullfsync = on'
/** What a player has erased must not linger in the file's free space. */
const OVERWRITE = 'pragma secure_delete = on'
/** Each room that is being played has a page of the log's key to itself. This holds 4,000 of them. */
const CACHE = 'pragma cache_size = -16000'
/** So that a checkpoint copies such a page once for many moves. The write-ahead log grows to 16 MB. */
const CHECKPOINTS = 'pragma wal_autocheckpoint = 4000'
const NO_CHANGE = { changes: 0, lastInsertRowid: 0 }

export const sqlitePath = (dataDir: string) => join(dataDir, 'tenk.sqlite')

const readOnly = (path: string) => `${pathToFileURL(path).href}?mode=ro`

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
  private readonly statements = new LRUCache<string, SqliteStatement>({ max: STATEMENTS_KEPT })

  constructor(
    private readonly db: Libsql.Database,
    readonly close: () => void,
  ) {}

  get inTransaction(): boolean {
    return this.db.inTransaction
  }

  prepare(sql: string): SqliteStatement {
    let statement = this.statements.get(sql)
    if (statement) return statement
    statement = this.compile(sql)
    this.statements.set(sql, statement)
    return statement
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

function checkpointAndClose(file: Libsql.Database): void {
  try {
    // Leaves all the data in the one file.
    file.exec('pragma wal_checkpoint(truncate)')
  } catch {
    // On a full disk it stays in the write-ahead log, which the next start reads.
  }
  file.close()
}

const MIGRATION_SQL: MigrationSql = {
  findTable: (name) => sql`select name from sqlite_master where name = ${name}`,
  // A transaction here has the whole database to itself.
  lock: [],
}

/**
 * Keeps other servers off the database until the returned function is called. The lock is SQLite's
 * own, on an empty file beside the database: backups do not meet it, and the system drops it when
 * the process ends, however it ends.
 */
export async function lockOutOthers(path: string): Promise<() => void> {
  const file = await openFile(`${existsSync(path) ? realpathSync(path) : path}-lock`)
  try {
    file.exec('pragma journal_mode = memory; begin immediate')
  } catch (error) {
    file.close()
    if (codeOf(error) !== 'SQLITE_BUSY') throw error
    throw new Failure(
      `A running server is using ${path}. Stop it first, or set DATA_DIR to another folder.`,
    )
  }
  return () => void file.close()
}

/** Version 1.0 takes no lock, but SQLite gives no exclusive one while anyone else has the file open. */
function expectUnused(file: Libsql.Database, path: string): void {
  try {
    file.exec(
      'pragma locking_mode = exclusive; begin exclusive; pragma locking_mode = normal; commit',
    )
  } catch (error) {
    if (codeOf(error) !== 'SQLITE_BUSY') throw error
    throw new Failure(
      `This version must update ${path}, which an earlier server or another program has open. Stop that first.`,
    )
  }
}

interface Opening {
  /** Fails while another server has the file, and keeps others off until closed. */
  alone?: boolean
  /** Called before an earlier version's database is changed, with how many migrations it has had. */
  beforeUpdate?: (done: number) => Promise<void>
}

export async function openSqlite(path: string, opening: Opening = {}): Promise<Database> {
  const { alone, beforeUpdate } = opening
  // The folder holds the secrets of the games in play.
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  const unlock = alone ? await lockOutOthers(path) : () => undefined
  let file: Libsql.Database | undefined
  try {
    file = await openFile(path)
    const opened = file
    const database = new Connection(file, () => {
      checkpointAndClose(opened)
      unlock()
    })
    const db: Database = new Kysely({ dialect: new SqliteDialect({ database }) })
    file.exec('pragma busy_timeout = 5000')
    // A database that is refused must be left as it is, and the next pragma writes.
    const done = await outdatedAt(db, MIGRATION_SQL)
    if (done !== null) {
      if (alone) expectUnused(file, path)
      await beforeUpdate?.(done)
    }
    file.exec(`${DURABLE}; ${OVERWRITE}; ${CACHE}; ${CHECKPOINTS}; pragma journal_mode = wal`)
    await migrate(db, MIGRATION_SQL)
    file.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}`)
    return db
  } catch (error) {
    file?.close()
    unlock()
    throw error
  }
}

/**
 * For a command that runs beside a server. It changes no table, and waits its turn to write. It never
 * checkpoints: before 3.51.3, SQLite can damage a file that two processes write and checkpoint at once.
 */
export async function visitSqlite(path: string): Promise<Database> {
  const file = await openFile(path)
  const db: Database = new Kysely({
    dialect: new SqliteDialect({ database: new Connection(file, () => file.close()) }),
  })
  file.exec(`pragma busy_timeout = 5000; ${DURABLE}; ${OVERWRITE}; pragma wal_autocheckpoint = 0`)
  // The last connection to close checkpoints, unless it is read-only. This one closes last.
  file.prepare('attach ? as last_to_close').run(readOnly(path))
  await expectCurrent(db, MIGRATION_SQL)
  return db
}

/** Writes a consistent copy, even while a server is using the database. */
export async function copySqlite(path: string, target: string): Promise<void> {
  const file = await openFile(readOnly(path))
  try {
    file.exec(`pragma busy_timeout = 5000; ${DURABLE}`)
    file.prepare('vacuum into ?').run(target)
  } finally {
    file.close()
  }
}

/** Fails unless this file is a whole database of the game, of any version. */
export async function checkSqlite(path: string): Promise<void> {
  const file = await openFile(path)
  try {
    const [verdict] = file.prepare('pragma quick_check(1)').pluck().all()
    if (verdict !== 'ok') throw new Error(`it is damaged: ${String(verdict)}`)
    const tables = file.prepare('select name from sqlite_master').pluck().all()
    if (!['rooms', 'log', 'kysely_migration'].every((name) => tables.includes(name)))
      throw new Error('it is not a database of 10,000')
  } finally {
    file.close()
  }
}
