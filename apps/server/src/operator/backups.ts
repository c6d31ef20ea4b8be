import { once } from 'node:events'
import { mkdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { DAY_MS, HOUR_MS, repeat, type Cancel } from '../lib/clock.ts'
import type { Services } from '../features/services.ts'
import { OverviewStore } from '../store/overview.ts'
import { sqlitePath } from '../store/sqlite.ts'
import { updateCopiesIn } from '../store/update-copies.ts'
import { backUpDay } from './backup-folder.ts'
import type { BackupOrder } from './backup-worker.ts'

const DROP_COPY = 'drop-copy'
/** A copy holds the names of those who erase themselves later, so it does not stay for ever. */
const UPDATE_COPY_DAYS = 7

type BackupParts = Pick<Services, 'config' | 'clock' | 'log' | 'store' | 'scheduler'>

/** Says where the copy from before an update is, and sees to it that it goes. */
async function tendUpdateCopies({ config, log, store, scheduler }: BackupParts): Promise<void> {
  if (config.DATABASE_URL) return
  for (const name of updateCopiesIn(config.DATA_DIR)) {
    if (await store.part(OverviewStore).job(DROP_COPY, name)) continue
    log.warn(
      { file: join(config.DATA_DIR, name) },
      `The database was copied before its update. The copy is kept for ${UPDATE_COPY_DAYS} days of running`,
    )
    await store.apply(scheduler.set(DROP_COPY, name, scheduler.now() + UPDATE_COPY_DAYS * DAY_MS))
  }
}

/** Keeps a backup of each day, in UTC, on which the server runs. Gives the way to stop. */
export function startBackups(services: BackupParts, script: string): Cancel {
  const { config, clock, log, scheduler } = services
  const { BACKUP_DIR, DATA_DIR, DATABASE_URL } = config
  scheduler.handle(DROP_COPY, async ({ key }) => {
    if (updateCopiesIn(DATA_DIR).includes(key)) await rm(join(DATA_DIR, key))
    return null
  })
  // The store reports its own failures, and the next start tries again.
  tendUpdateCopies(services).catch(() => undefined)
  if (!BACKUP_DIR) return () => undefined

  function save(target: string) {
    const workerData: BackupOrder = { DATA_DIR, DATABASE_URL, target }
    return once(new Worker(script, { workerData }), 'exit')
  }

  async function backUp(folder: string): Promise<void> {
    const date = new Date(clock.now()).toISOString().slice(0, 10)
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 })
      const path = DATABASE_URL ? null : sqlitePath(DATA_DIR)
      const file = await backUpDay(folder, date, { path, save })
      if (file) log.info({ file }, 'Backup saved')
    } catch (err) {
      log.error({ err }, 'The daily backup failed, and will be tried again in an hour')
    }
  }

  let running = backUp(BACKUP_DIR)
  return repeat(clock, HOUR_MS, () => (running = running.then(() => backUp(BACKUP_DIR))))
}
