import { connect as connectSocket } from 'node:net'
import { Kysely, PostgresDialect, sql, type PostgresPoolClient } from 'kysely'
import pg from 'pg'
import { expectCurrent, migrate, type MigrationSql } from './migrate.ts'
import type { Database } from './tables.ts'

const MAX_CONNECTIONS = 10
const CONNECT_TIMEOUT_MS = 2000
const CANCEL_AFTER_MS = 3000
/** For a database that does not even answer the cancellation. */
const GIVE_UP_AFTER_MS = 4000
const CANCEL_REQUEST_CODE = 80877102
/** Any number that no other application uses: "tenk" in ASCII. */
const MIGRATION_LOCK = 0x74656e6b

const MIGRATION_SQL: MigrationSql = {
  findTable: (name) =>
    sql`select 1 from pg_tables where tablename = ${name} and schemaname = any(current_schemas(false))`,
  lock: [
    sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`,
    // Waiting for another server's migration is in order. Waiting for a table for ever is not.
    sql`set local lock_timeout = '30s'`,
  ],
}

const ignore = () => undefined

/**
 * Sends the protocol's CancelRequest. Hanging up is not enough: a query that waits for a lock goes
 * on waiting, and keeps its place among the database's connections. `statement_timeout` would do
 * the same, but PgBouncer refuses it on connecting and does not keep it with a client.
 */
function cancelQuery(client: pg.PoolClient): void {
  const { host, port, processID, secretKey } = client as unknown as pg.Client &
    Record<'processID' | 'secretKey', number>
  const request = Buffer.alloc(16)
  for (const [at, value] of [request.length, CANCEL_REQUEST_CODE, processID, secretKey].entries()) {
    request.writeInt32BE(value, at * 4)
  }
  const socket = connectSocket(
    host.startsWith('/') ? { path: `${host}/.s.PGSQL.${port}` } : { host, port },
  )
  socket.on('error', ignore).setTimeout(CONNECT_TIMEOUT_MS, () => socket.destroy())
  // The other side closes. PgBouncer drops the request of a client that closes first.
  socket.unref().resume().write(request)
}

/**
 * Discards a connection on which a query failed or was cancelled. It may still be inside a
 * transaction, where the next user's write would seem committed and not be.
 */
async function borrow(pool: pg.Pool, timed: boolean): Promise<PostgresPoolClient> {
  const client = await pool.connect()
  let discard = false
  function cancel(): void {
    discard = true
    cancelQuery(client)
  }
  async function query(text: string, parameters: unknown[]) {
    const timer = timed ? setTimeout(cancel, CANCEL_AFTER_MS) : undefined
    try {
      return await client.query(text, parameters)
    } catch (error) {
      discard = true
      throw error
    } finally {
      clearTimeout(timer)
    }
  }
  // Kysely's type also covers cursors, which we do not use.
  return { query, release: () => client.release(discard) } as unknown as PostgresPoolClient
}

/** pg checks the certificate in these modes too, and prints a long warning unless told to. */
const withExplicitSslMode = (url: string) =>
  url.includes('uselibpqcompat=')
    ? url
    : url.replace(/([?&]sslmode=)(prefer|require|verify-ca)\b/, '$1verify-full')

function connect(url: string, { timed }: { timed: boolean }): Database {
  const pool = new pg.Pool({
    connectionString: withExplicitSslMode(url),
    max: MAX_CONNECTIONS,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: timed ? GIVE_UP_AFTER_MS : undefined,
    keepAlive: true,
  })
  // An unheard error event ends the process. The query that meets the fault reports it.
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore))
  const dialect = new PostgresDialect({
    pool: { connect: () => borrow(pool, timed), end: () => pool.end() },
  })
  return new Kysely({ dialect })
}

export async function openPostgres(url: string): Promise<Database> {
  // A migration, or the wait for another server's, may take any time.
  const untimed = connect(url, { timed: false })
  try {
    await migrate(untimed, MIGRATION_SQL)
  } finally {
    await untimed.destroy()
  }
  return connect(url, { timed: true })
}

/** For a command that runs beside a server. It changes no table, and its queries may take long. */
export async function visitPostgres(url: string): Promise<Database> {
  const db = connect(url, { timed: false })
  await expectCurrent(db, MIGRATION_SQL)
  return db
}
