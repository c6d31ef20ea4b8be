import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely'
import pg from 'pg'
import { migrate, refuseIfNewer } from './migrate.ts'
import type { Database } from './tables.ts'

const CONNECT_TIMEOUT_MS = 2000
const QUERY_TIMEOUT_MS = 4000

/**
 * Discards a connection on which a query failed. After a timeout it may still be inside a
 * transaction, where the next user's write would seem committed and not be.
 */
async function borrow(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await pool.connect()
  let spoiled = false
  const query = (sql: string, parameters: unknown[]) =>
    client.query(sql, parameters).catch((error: unknown) => {
      spoiled = true
      throw error
    })
  // Kysely's type also covers cursors, which we do not use.
  return { query, release: () => client.release(spoiled) } as unknown as PostgresPoolClient
}

function connect(connectionString: string, queryTimeoutMs?: number): Database {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: queryTimeoutMs,
    keepAlive: true,
  })
  // An unheard error event ends the process. The query that meets the fault reports it.
  const ignore = () => undefined
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore))
  const dialect = new PostgresDialect({
    pool: { connect: () => borrow(pool), end: () => pool.end() },
  })
  return new Kysely({ dialect })
}

export async function openPostgres(url: string): Promise<Database> {
  // A migration, or the wait for another server's, may take any time.
  const patient = connect(url)
  try {
    await refuseIfNewer(patient)
    await migrate(patient)
  } finally {
    await patient.destroy()
  }
  return connect(url, QUERY_TIMEOUT_MS)
}
