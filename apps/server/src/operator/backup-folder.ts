import { readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { DAY_MS } from '../lib/clock.ts'
import { codeOf } from '../lib/failure.ts'
import { BACKUPS_KEPT } from '../lib/limits.ts'
import { bytesIn, databaseBytes, freeBytes, megabytes } from '../store/save-file.ts'

const WHOLE = /^tenk-\d{4}-\d\d-\d\d(_\d+)?\.sqlite$/
const CUT_OFF = /^tenk-\d{4}-\d\d-\d\d(_\d+)?\.sqlite\..*\.partial/
/** Lists the backups in the order in which they were made, since a machine's date can be wrong. */
const ORDER = 'tenk-backups.txt'
/** After a longer gap than this, the date may be wrong. */
const LEAP_MS = 7 * DAY_MS
/** A backup leaves this much free, and as much again as it takes itself. */
const SPARE_BYTES = 100e6

const dayOf = (name: string) => Date.parse(name.slice('tenk-'.length, 'tenk-YYYY-MM-DD'.length))
const isBetween = (name: string, from: string, to: string) =>
  dayOf(from) <= dayOf(name) && dayOf(name) <= dayOf(to)
const leaps = (from: string, to: string) =>
  dayOf(to) < dayOf(from) || dayOf(to) - dayOf(from) > LEAP_MS

/** The names of the daily backups in a folder, oldest first. */
export async function backupsIn(folder: string): Promise<string[]> {
  const names = (await readdir(folder)).filter((name) => WHOLE.test(name)).sort()
  const order = await readFile(join(folder, ORDER), 'utf8').catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return ''
    throw error
  })
  return names.sort((a, b) => order.lastIndexOf(a) - order.lastIndexOf(b))
}

/** The backups that a new one makes needless. */
function outdatedBy(made: string, earlier: string[]): string[] {
  const [last, before] = [earlier.at(-1), earlier.at(-2)]
  if (!last) return []
  // The date leapt, and now it is back. So the last backup was misdated, and gives up its place.
  if (before && leaps(before, last) && !leaps(before, made) && !isBetween(last, before, made)) {
    const twice = dayOf(before) === dayOf(made) ? [before] : []
    const rest = earlier.slice(0, -1 - twice.length)
    return [...rest.slice(0, 1 - BACKUPS_KEPT), ...twice, last]
  }
  // One whose date leaps pushes no other out until the next confirms it.
  return earlier.slice(0, (leaps(last, made) ? 0 : 1) - BACKUPS_KEPT)
}

/** Gives up the oldest backups for a new one, but never the latest, and none in vain. */
async function makeRoom(folder: string, earlier: string[], bytes: number): Promise<void> {
  const [needed, given] = [2 * bytes + SPARE_BYTES, [] as string[]]
  let free = freeBytes(folder)
  for (const name of earlier.slice(0, -1)) {
    if (free >= needed) break
    free += bytesIn(join(folder, name))
    given.push(name)
  }
  if (free < needed) throw new Error(`${folder} must have ${megabytes(needed)} free for it.`)
  for (const name of given) await rm(join(folder, name), { force: true })
}

interface Source {
  /** The SQLite file. Without one, the latest backup says how large the next will be. */
  path: string | null
  save(target: string): Promise<unknown>
}

/**
 * Makes the backup of a date, unless the latest is of that date, and gives its name. It touches no
 * file but those that it names itself.
 */
export async function backUpDay(folder: string, date: string, source: Source) {
  const earlier = await backupsIn(folder)
  const last = earlier.at(-1)
  if (last?.includes(date)) return null
  let name = `tenk-${date}.sqlite`
  for (let n = 2; earlier.includes(name); n++) name = `tenk-${date}_${n}.sqlite`

  // On PostgreSQL, another server may be writing today's.
  for (const left of (await readdir(folder)).filter((each) => CUT_OFF.test(each)))
    if (source.path || !left.startsWith(name)) await rm(join(folder, left), { force: true })
  const model = source.path ?? (last && join(folder, last))
  await makeRoom(folder, earlier, model ? databaseBytes(model) : 0)
  // Noted first, so that no crash leaves a backup whose place is unknown.
  await writeFile(join(folder, ORDER), `${[...earlier, name].join('\n')}\n`)
  await source.save(join(folder, name))

  const others = (await backupsIn(folder)).filter((each) => each !== name)
  for (const old of outdatedBy(name, others)) await rm(join(folder, old), { force: true })
  return name
}
