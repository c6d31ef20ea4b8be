import { once } from 'node:events'
import {
  createReadStream,
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  renameSync,
  rmSync,
} from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { Config } from '../lib/config.ts'
import { Failure, messageOf } from '../lib/failure.ts'
import { printable } from '../lib/printable.ts'
import { fileName } from '../lib/text-file.ts'
import type { RestoreOrder, RestoreOutcome } from '../operator/restore-worker.ts'
import { bytesIn, ENDINGS } from '../store/save-file.ts'
import { lockOutOthers, sqlitePath } from '../store/sqlite.ts'

const ON_TO_POSTGRES =
  'PostgreSQL has not been changed. Create an empty database, name it in DATABASE_URL, and run tenk move-to-postgres.'

async function stage(file: string, staged: string): Promise<void> {
  await writeFile(staged, file === '-' ? process.stdin : createReadStream(file), {
    mode: 0o600,
    flush: true,
  })
  // A database that was set aside may have its latest changes here.
  if (existsSync(`${file}-wal`)) await writeFile(`${staged}-wal`, createReadStream(`${file}-wal`))
}

async function prepare(script: string, workerData: RestoreOrder): Promise<RestoreOutcome> {
  const worker = new Worker(script, { workerData })
  const [message] = await Promise.all([once(worker, 'message'), once(worker, 'exit')])
  return message[0] as RestoreOutcome
}

/** Moves a database into a new folder beside it, and says where. */
function setAside(path: string): string[] {
  const files = ENDINGS.map((ending) => path + ending).filter((file) => existsSync(file))
  if (files.length === 0) return []
  const date = new Date().toISOString().slice(0, 10)
  const aside = mkdtempSync(join(dirname(path), `before-restore-${date}-`))
  for (const file of files) renameSync(file, join(aside, basename(file)))
  return [`The present data has been moved to ${aside}. It stays there until you delete it.`]
}

/** Until the backup is wholly ready, the present data is not touched. */
async function swapIn(config: Config, file: string, dist: string): Promise<string> {
  const { DATA_DIR, DATABASE_URL } = config
  mkdirSync(DATA_DIR, { recursive: true, mode: 0o700 })
  const named = sqlitePath(DATA_DIR)
  const present = existsSync(named) ? realpathSync(named) : named
  const unlock = await lockOutOthers(present)
  const staging = join(dirname(present), 'restore.partial')
  const clear = () => rmSync(staging, { recursive: true, force: true })
  try {
    clear()
    mkdirSync(staging, { mode: 0o700 })
    const staged = sqlitePath(staging)
    await stage(file, staged)
    const outcome = await prepare(join(dist, 'restore-worker.js'), {
      staged,
      present,
      DATABASE_URL,
    })
    if (outcome.kind === 'refused') throw new Error(outcome.why)
    if (bytesIn(`${staged}-wal`) > 0) throw new Error('there is no room for it')
    const aside = setAside(present)
    renameSync(staged, present)
    return [
      `Restored to ${named}.`,
      ...aside,
      outcome.kind === 'repeated'
        ? `Done again, as it was since the backup: players erased ${outcome.erased}, devices unlinked ${outcome.unlinked}.`
        : `The present data cannot be read (${printable(outcome.why)}), so players who were erased since the backup may be back, and devices that were unlinked.`,
      DATABASE_URL ? ON_TO_POSTGRES : 'Now start the server.',
    ].join('\n')
  } finally {
    clear()
    unlock()
  }
}

export async function restore(config: Config, file: string, dist: string): Promise<string> {
  if (file !== '-' && !existsSync(file)) throw new Failure(`There is no file ${fileName(file)}.`)
  return swapIn(config, file, dist).catch((error: unknown) => {
    throw new Failure(`${fileName(file)} has not been restored: ${printable(messageOf(error))}`)
  })
}
