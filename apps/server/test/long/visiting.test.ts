import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { sqlitePath } from '../../src/store/sqlite.ts'
import { clubOf } from '../support/clubs.ts'
import { tenk } from '../support/command.ts'
import { ServerProcess } from '../support/process.ts'
import { folderFor, newRoom } from '../support/table.ts'
import { bytesIn } from '../../src/store/save-file.ts'

/** SQLite's own threshold for a checkpoint: 1,000 pages, each with its header. */
const USUAL_LOG_BYTES = 1000 * 4120

test('a command never checkpoints, beside a server or after one was killed', async () => {
  const DATA_DIR = join(folderFor(), 'my #1 games? 100%')
  const server = await ServerProcess.start({ DATA_DIR })
  onTestFinished(() => server.stop())
  const { club } = await clubOf(server.url, ['Ada', 'Bo', 'Cy'])
  const path = sqlitePath(DATA_DIR)
  while (bytesIn(`${path}-wal`) < USUAL_LOG_BYTES) await newRoom(server.url)
  // Only a checkpoint writes to this file.
  const before = readFileSync(path)
  async function expectNoCheckpoint(...words: string[]) {
    expect(await tenk(words, { DATA_DIR })).toMatchObject({ status: 0, err: '' })
    expect(readFileSync(path).equals(before), words[0]).toBe(true)
  }

  await expectNoCheckpoint('close', await newRoom(server.url))
  await server.kill()
  await expectNoCheckpoint('appoint', club.code, 'Bo')
  await expectNoCheckpoint('status')
  await expectNoCheckpoint('backup', join(folderFor(), 'copy'))
})
