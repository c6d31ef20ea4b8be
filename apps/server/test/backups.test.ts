import { copyFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { DAY_MS, HOUR_MS } from '../src/lib/clock.ts'
import { readConfig } from '../src/lib/config.ts'
import { backUpDay, backupsIn } from '../src/operator/backup-folder.ts'
import { sqlitePath } from '../src/store/sqlite.ts'
import { TestClock } from './support/app.ts'
import { ServerProcess } from './support/process.ts'
import { appFor, folderFor, roomOf, seat, visit } from './support/table.ts'

const ORDER = 'tenk-backups.txt'
const named = (day: number) => `tenk-2029-12-${day}.sqlite`

test('a backup is kept of each day, old ones go, and other files stay', async () => {
  const [clock, BACKUP_DIR, DATA_DIR] = [new TestClock(), folderFor(), folderFor()]
  const earlier = Array.from({ length: 16 }, (_, n) => named(10 + n))
  for (const name of [...earlier, 'mine.sqlite', `${named(25)}.1.partial`])
    writeFileSync(join(BACKUP_DIR, name), '')
  const { url } = await appFor({ clock, env: { BACKUP_DIR } })
  const files = () => readdirSync(BACKUP_DIR).sort()
  await expect
    .poll(files)
    .toEqual(['mine.sqlite', ...earlier.slice(3), 'tenk-2030-01-01.sqlite', ORDER])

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
  expect(readdirSync(BACKUP_DIR)).toEqual([ORDER])
})

test('on SQLite, backups are made unless they are turned off, and the server says so', async () => {
  const retention = async (url: string) => (await fetch(`${url}api/retention`)).json()
  const plain = await appFor({ clock: new TestClock(), env: { BACKUP_DIR: '' } })
  await expect
    .poll(() => backupsIn(join(plain.dataDir, 'backups')))
    .toEqual(['tenk-2030-01-01.sqlite'])
  expect(await retention(plain.url)).toMatchObject({ backupDays: 14 })
  const off = await appFor({ env: { BACKUP_DIR: 'Off' } })
  expect(await retention(off.url)).toMatchObject({ backupDays: null })
  expect(readdirSync(off.dataDir)).not.toContain('backups')
  expect(readConfig({ DATABASE_URL: 'postgres://db/tenk' }).BACKUP_DIR).toBeUndefined()
})

const december = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, n) => `2029-12-${from + n}`)

/** Backs up on each of these dates in turn, and gives the date of each backup that is left. */
async function leftAfter(dates: string[]) {
  const folder = folderFor()
  const save = async (target: string) => writeFileSync(target, '')
  for (const date of dates) await backUpDay(folder, date, { path: null, save })
  return (await backupsIn(folder)).map((name) => name.slice(5, 15))
}

test.each(['2030-12-24', '1970-01-01', '2029-12-15'])(
  'a start on the wrong date %s pushes no backup out, and leaves no trace once it is corrected',
  async (wrong) => {
    const good = december(10, 23)
    expect(await leftAfter([...good, wrong, wrong])).toEqual([...good, wrong])
    expect(await leftAfter([...good, wrong, '2029-12-23'])).toEqual(good)
    expect(await leftAfter([...good, wrong, '2029-12-24'])).toEqual(december(11, 24))
  },
)

test('a misdated backup stops no later one, and no run of dates keeps more than 15', async () => {
  expect(await leftAfter(['2029-12-10', '2029-12-12', ...december(10, 12)])).toEqual([
    '2029-12-10',
    '2029-12-12',
    ...december(10, 12),
  ])
  const yearly = Array.from({ length: 20 }, (_, n) => `${2030 + n}-01-01`)
  expect(await leftAfter(yearly)).toEqual(yearly.slice(-15))
})
