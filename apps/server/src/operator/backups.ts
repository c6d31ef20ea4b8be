import { once } from 'node:events'
import { mkdir, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { HOUR_MS, repeat, type Cancel } from '../lib/clock.ts'
import { BACKUPS_KEPT } from '../lib/limits/index.ts'
import type { Parts } from '../parts.ts'
import type { BackupOrder } from './backup-worker.ts'

const WHOLE = /^tenk-\d{4}-\d\d-\d\d\.sqlite$/
const CUT_OFF = /^tenk-\d{4}-\d\d-\d\d\.sqlite\..*\.partial/

/** The names of the daily backups in a folder, oldest first. */
export async function backupsIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => WHOLE.test(name)).sort()
}

/** Touches no file but those that it names itself. */
async function prune(folder: string, latest: string): Promise<void> {
  // One dated in the future was made under a wrong clock, and must not push out today's.
  const old = (await backupsIn(folder)).filter((name) => name <= latest).slice(0, -BACKUPS_KEPT)
  const cutOff = (await readdir(folder)).filter((name) => CUT_OFF.test(name) && name < latest)
  for (const name of [...old, ...cutOff]) await rm(join(folder, name), { force: true })
}

/** Keeps a backup of each day, in UTC, on which the server runs. Gives the way to stop. */
export function startBackups(
  { config, clock, log }: Pick<Parts, 'config' | 'clock' | 'log'>,
  script: string,
): Cancel {
  const { BACKUP_DIR, DATA_DIR, DATABASE_URL } = config
  if (!BACKUP_DIR) return () => undefined

  async function backUp(folder: string): Promise<void> {
    const name = `tenk-${new Date(clock.now()).toISOString().slice(0, 10)}.sqlite`
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 })
      if (!(await backupsIn(folder)).includes(name)) {
        const workerData: BackupOrder = { DATA_DIR, DATABASE_URL, target: join(folder, name) }
        await once(new Worker(script, { workerData }), 'exit')
        log.info({ file: name }, 'Backup saved')
      }
      await prune(folder, name)
    } catch (err) {
      log.error({ err }, 'The daily backup failed, and will be tried again in an hour')
    }
  }

  let running = backUp(BACKUP_DIR)
  return repeat(clock, HOUR_MS, () => (running = running.then(() => backUp(BACKUP_DIR))))
}
