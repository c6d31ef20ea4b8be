// Makes one backup, on a thread of its own because SQLite would hold up every table meanwhile.
import { workerData } from 'node:worker_threads'
import type { Config } from '../lib/config.ts'
import { backUpPostgres, backUpSqlite } from '../store/copies.ts'

export type BackupOrder = Pick<Config, 'DATA_DIR' | 'DATABASE_URL'> & { target: string }

const { DATA_DIR, DATABASE_URL, target } = workerData as BackupOrder
const saved = DATABASE_URL ? backUpPostgres(DATABASE_URL, target) : backUpSqlite(DATA_DIR, target)
// Thrown outside the promise, the error ends the thread even if Node only warns of rejections.
saved.catch((error: unknown) =>
  setImmediate(() => {
    throw error
  }),
)
