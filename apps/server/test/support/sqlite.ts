import Libsql from 'libsql'
import { onTestFinished } from 'vitest'
import { sqlitePath } from '../../src/store/sqlite.ts'

/** A second connection to a server's database, closed when the test ends. */
export function reachInto(dataDir: string) {
  const db = new Libsql(sqlitePath(dataDir))
  db.exec('pragma busy_timeout = 5000')
  onTestFinished(() => void db.close())
  return db
}
