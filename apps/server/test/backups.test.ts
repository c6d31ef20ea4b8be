import { copyFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { DAY_MS, HOUR_MS } from '../src/lib/clock.ts'
import { sqlitePath } from '../src/store/sqlite.ts'
import { TestClock } from './support/app.ts'
import { ServerProcess } from './support/process.ts'
import { appFor, folderFor, roomOf, seat, visit } from './support/table.ts'

const named = (day: number) => `tenk-2029-12-${day}.sqlite`

test('a backup is kept of each day, old ones go, and other files stay', async () => {
  const [clock, BACKUP_DIR, DATA_DIR] = [new TestClock(), folderFor(), folderFor()]
  const earlier = Array.from({ length: 16 }, (_, n) => named(10 + n))
  for (const name of [...earlier, 'mine.sqlite', `${named(25)}.1.partial`])
    writeFileSync(join(BACKUP_DIR, name), '')
  const { url } = await appFor({ clock, env: { BACKUP_DIR } })
  const files = () => readdirSync(BACKUP_DIR).sort()
  await expect.poll(files).toEqual(['mine.sqlite', ...earlier.slice(3), 'tenk-2030-01-01.sqlite'])

  const { code, devices } = await seat(url, ['Ada'])
  clock.advance(DAY_MS)
  await expect.poll(() => files().slice(1, 2)).toEqual([earlier[4]])
  copyFileSync(join(BACKUP_DIR, 'tenk-2030-01-02.sqlite'), sqlitePath(DATA_DIR))
  const restored = await appFor({ env: { DATA_DIR } })
  const ada = await visit(restored.url, code, devices[0].token)
  expect(roomOf(ada).seats).toEqual(roomOf(devices[0]).seats)
})

test('a backup that cannot be written is logged, the game goes on, and it is tried again', async () => {
  const [clock, folder] = [new TestClock(), folderFor()]
  writeFileSync(join(folder, 'file'), '')
  const { url, logged } = await appFor({ clock, env: { BACKUP_DIR: join(folder, 'file/backups') } })
  const failures = () => logged.filter((line) => line.includes('The daily backup failed')).length
  await expect.poll(failures).toBe(1)
  await seat(url, ['Ada'])
  clock.advance(HOUR_MS)
  await expect.poll(failures).toBe(2)
})

test('a backup that fails half way is not called saved, though Node is told only to warn', async () => {
  // The folder can be made, but its path is longer than SQLite takes.
  const BACKUP_DIR = join(folderFor(), ...Array(3).fill('x'.repeat(200)))
  const NODE_OPTIONS = '--unhandled-rejections=warn'
  const server = await ServerProcess.start({ BACKUP_DIR, NODE_OPTIONS, LOG_LEVEL: 'info' })
  onTestFinished(() => server.stop())
  await expect.poll(() => server.output).toMatch(/Backup saved|The daily backup failed/)
  expect(server.output).not.toContain('Backup saved')
  expect(readdirSync(BACKUP_DIR)).toEqual([])
})
