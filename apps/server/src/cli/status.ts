import type { Config } from '../lib/config.ts'
import { codeOf, messageOf } from '../lib/failure.ts'
import { VERSION } from '../lib/version.ts'
import { backupsIn } from '../operator/backup-folder.ts'
import { storedRunningTime } from '../scheduler/uptime.ts'
import { OverviewStore } from '../store/overview.ts'
import { bytesIn, megabytes } from '../store/save-file.ts'
import { sqlitePath } from '../store/sqlite.ts'
import type { Store } from '../store/store.ts'
import { columns, minuteOf } from './columns.ts'

/** A job that a server has not taken by then is not just about to be. */
const LATE_MS = 60_000

function database({ DATA_DIR, DATABASE_URL }: Config): string {
  if (DATABASE_URL) return 'PostgreSQL'
  const path = sqlitePath(DATA_DIR)
  return `SQLite, ${megabytes(bytesIn(path))}, at ${path}`
}

async function backups(folder: string | undefined): Promise<string> {
  if (!folder) return 'none are made; BACKUP_DIR turns daily ones on'
  try {
    const names = await backupsIn(folder)
    return `${names.length} in ${folder}${names.length > 0 ? `; the latest is ${names.at(-1)}` : ''}`
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return `none yet in ${folder}`
    return `cannot be listed: ${messageOf(error)}`
  }
}

export async function status(store: Store, config: Config): Promise<string> {
  const now = await storedRunningTime(store, Date.now())
  const counts = await store.part(OverviewStore).counts(now - LATE_MS)
  const { playing, lobbies, over, games, players, clubs, jobs, overdue, unindexed, upAt } = counts
  return columns([
    ['Version', VERSION],
    ['Database', database(config)],
    ...(unindexed ? [['Update', 'not finished, so the figures below are too low']] : []),
    ['Server', upAt ? `last known to be up at ${minuteOf(upAt)}` : 'has not run yet'],
    ['Tables', `${playing} playing, ${lobbies} in the lobby, ${over} after a game`],
    ['Games', `${games} finished`],
    ['Players', `${players}`],
    ['Clubs', `${clubs}`],
    ['Jobs', `${jobs} waiting, ${overdue} late`],
    ['Backups', await backups(config.BACKUP_DIR)],
  ])
}
