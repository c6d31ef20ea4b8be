// Makes a backup ready for use. It has a thread of its own because libsql lets go of a file only
// when its thread ends, and Windows cannot move an open file.
import { existsSync } from 'node:fs'
import { parentPort, workerData } from 'node:worker_threads'
import { messageOf } from '../lib/failure.ts'
import { createLogger } from '../lib/log.ts'
import { repeatRemovals } from '../features/players/restoring.ts'
import { indexStored } from '../migration/index-stored.ts'
import { storedRunningTime } from '../scheduler/uptime.ts'
import { visitPostgres } from '../store/postgres.ts'
import { checkSqlite, copySqlite, openSqlite, visitSqlite } from '../store/sqlite.ts'
import { Store } from '../store/store.ts'
import type { Database } from '../store/tables.ts'

export interface RestoreOrder {
  /** A copy of the backup, which is changed in place. */
  staged: string
  /** The present SQLite file, which counts only without `DATABASE_URL`. */
  present: string
  DATABASE_URL: string | undefined
}

export type RestoreOutcome =
  | { kind: 'repeated'; erased: number; unlinked: number }
  | { kind: 'notRepeated' | 'refused'; why: string }

const { staged, present, DATABASE_URL } = workerData as RestoreOrder

const log = createLogger('silent')
const storeOf = (db: Database) => new Store(db, { entriesQueued: 0, log, metrics: null })

async function readPresent(): Promise<Database> {
  if (DATABASE_URL) return visitPostgres(DATABASE_URL)
  if (!existsSync(present)) throw new Error('there is none')
  return visitSqlite(present).catch(async () => {
    // It may be an earlier version's, which must be kept as it is.
    await copySqlite(present, `${staged}.present`)
    return openSqlite(`${staged}.present`)
  })
}

async function prepare(): Promise<RestoreOutcome> {
  await checkSqlite(staged)
  const restored = storeOf(await openSqlite(staged))
  let later: Store | undefined
  try {
    later = storeOf(await readPresent())
    // An earlier release's people must be there before any of them can be erased or moved again.
    await indexStored(restored, log)
    const at = await storedRunningTime(restored, Date.now())
    return { kind: 'repeated', ...(await repeatRemovals(restored, later, at)) }
  } catch (error) {
    return { kind: 'notRepeated', why: messageOf(error) }
  } finally {
    await later?.close()
    await restored.close()
  }
}

void prepare()
  .catch((error: unknown): RestoreOutcome => ({ kind: 'refused', why: messageOf(error) }))
  .then((outcome) => parentPort?.postMessage(outcome))
