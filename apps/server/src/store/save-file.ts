import { randomUUID } from 'node:crypto'
import { chmodSync, existsSync, mkdirSync, renameSync, rmSync, statfsSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { Failure, messageOf } from '../lib/failure.ts'

/** The files of one SQLite database, by what follows its name. */
export const ENDINGS = ['', '-wal', '-shm']

export const bytesIn = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0

/** No copy of this database is larger. */
export const databaseBytes = (path: string) => bytesIn(path) + bytesIn(`${path}-wal`)

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder)
  return bavail * bsize
}

export const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`

/** Only a whole copy ever has the name that was asked for. */
export async function saveAs(target: string, write: (file: string) => Promise<unknown>) {
  const partial = `${target}.${randomUUID()}.partial`
  try {
    mkdirSync(dirname(target), { recursive: true })
    await write(partial)
    chmodSync(partial, 0o600)
    renameSync(partial, target)
  } catch (error) {
    throw new Failure(`The backup could not be written: ${messageOf(error)}`)
  } finally {
    for (const left of ENDINGS.map((ending) => partial + ending)) if (existsSync(left)) rmSync(left)
  }
}
