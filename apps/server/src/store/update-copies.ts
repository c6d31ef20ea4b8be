import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { Failure, messageOf } from '../lib/failure.ts'
import { databaseBytes, freeBytes, megabytes, saveAs } from './save-file.ts'
import { copySqlite, sqlitePath } from './sqlite.ts'

/** The names of the copies that were made before updates. */
export const updateCopiesIn = (dataDir: string) =>
  existsSync(dataDir)
    ? readdirSync(dataDir).filter((name) => /^before-update-\d+\.sqlite$/.test(name))
    : []

/**
 * Copies a database that has had `done` migrations, since they lead only one way. The name follows
 * from that number, so a start that fails again and again leaves one copy.
 */
export async function copyBeforeUpdate(dataDir: string, done: number): Promise<void> {
  const [path, name] = [sqlitePath(dataDir), `before-update-${done}.sqlite`]
  const refusal = (why: string) =>
    new Failure(
      `This version must update the database, and copies it first. ${why}\n` +
        'Nothing has been changed. Make room, and start again.',
    )
  for (const left of readdirSync(dataDir).filter((each) => each.startsWith(`${name}.`)))
    if (left.includes('.partial')) rmSync(join(dataDir, left))
  // The migration may write as much again.
  const [needed, free] = [2 * databaseBytes(path), freeBytes(dataDir)]
  if (free < needed)
    throw refusal(`That needs ${megabytes(needed)} in ${dataDir}, which has ${megabytes(free)}.`)
  await saveAs(join(dataDir, name), (file) => copySqlite(path, file)).catch((error: unknown) => {
    throw refusal(messageOf(error))
  })
}
