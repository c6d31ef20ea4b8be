import { existsSync } from 'node:fs'
import type { Config } from '../lib/config.ts'
import { codeOf, Failure, messageOf } from '../lib/failure.ts'
import { USED_BY_ANOTHER_APP } from './migrate.ts'
import { openPostgres, visitPostgres } from './postgres.ts'
import { openSqlite, sqlitePath, visitSqlite } from './sqlite.ts'
import type { Database } from './tables.ts'
import { copyBeforeUpdate } from './update-copies.ts'

/** What to do about an error, by its code and message. The codes of five signs are PostgreSQL's. */
const CURES: [RegExp, string][] = [
  [
    /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)|ERR_TLS_CERT_ALTNAME/,
    'In DATABASE_URL, add sslrootcert=FILE to trust its certificate, or write sslmode=no-verify ' +
      'to encrypt without checking it.',
  ],
  [/does not support SSL/, 'Take sslmode out of DATABASE_URL, or turn TLS on in PostgreSQL.'],
  [
    /^28000 .*(no encryption|SSL off)/,
    'If it takes only TLS, add ?sslmode=require to DATABASE_URL.',
  ],
  [/^28P01/, 'Check the password. In DATABASE_URL, write a % in it as %25.'],
  [/^42P07/, USED_BY_ANOTHER_APP],
  [/^55P03/, 'Something holds a lock on its tables. Stop the other servers, and start again.'],
  [
    /^EACCES|^SQLITE_(CANTOPEN|READONLY)|Unable to open connection/,
    `The server's user must be able to write there. Under Docker Compose, rootless or not, run:\n` +
      'docker compose run --rm --user root tenk chown -R node /data /backups',
  ],
]

type Place = Pick<Config, 'DATA_DIR' | 'DATABASE_URL'>

export function existingSqlite(dataDir: string): string {
  const path = sqlitePath(dataDir)
  if (existsSync(path)) return path
  throw new Failure(`There is no database at ${path}. Set DATA_DIR as the server has it.`)
}

/**
 * Opens PostgreSQL if it is set, and else SQLite, and brings the tables up to date. Only one
 * process at a time can open a SQLite database this way, and it is copied before any update.
 */
export function openDatabase(config: Place): Promise<Database> {
  const { DATA_DIR, DATABASE_URL } = config
  const beforeUpdate = (done: number) => copyBeforeUpdate(DATA_DIR, done)
  return explained(config, () =>
    DATABASE_URL
      ? openPostgres(DATABASE_URL)
      : openSqlite(sqlitePath(DATA_DIR), { alone: true, beforeUpdate }),
  )
}

/** Opens a database that a server of this version has used, and may be using now. */
export function visitDatabase(config: Place): Promise<Database> {
  const { DATA_DIR, DATABASE_URL } = config
  return explained(config, () =>
    DATABASE_URL ? visitPostgres(DATABASE_URL) : visitSqlite(existingSqlite(DATA_DIR)),
  )
}

async function explained({ DATA_DIR, DATABASE_URL }: Place, open: () => Promise<Database>) {
  try {
    return await open()
  } catch (error) {
    if (error instanceof Failure) throw error
    const place = DATABASE_URL ? 'at DATABASE_URL' : `in DATA_DIR (${DATA_DIR})`
    const message = messageOf(error)
    const cure = CURES.find(([sign]) => sign.test(`${String(codeOf(error))} ${message}`))
    throw new Failure(
      `The database ${place} cannot be opened: ${message}${cure ? `\n${cure[1]}` : ''}`,
    )
  }
}
