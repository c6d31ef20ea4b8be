import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { backUpDay, backupsIn } from '../../src/operator/backup-folder.ts'
import { openDatabase } from '../../src/store/open.ts'
import { sqlitePath } from '../../src/store/sqlite.ts'
import { copyFormat2Data } from '../support/released-data.ts'
import { folderFor } from '../support/table.ts'

const disk = vi.hoisted(() => ({ free: 0 }))
vi.mock('node:fs', async (original) => ({
  ...(await original<object>()),
  statfsSync: () => ({ bavail: disk.free, bsize: 1 }),
}))

test('without room for a copy, the start stops and the database stays as it was', async () => {
  const DATA_DIR = folderFor()
  copyFormat2Data(DATA_DIR)
  const before = readFileSync(sqlitePath(DATA_DIR))
  disk.free = 1e6
  await expect(openDatabase({ DATA_DIR })).rejects.toThrow(/needs 1\.6 MB.*has 1\.0 MB.*Make room/s)
  expect(readFileSync(sqlitePath(DATA_DIR)).equals(before)).toBe(true)
  disk.free = 2e6
  await (await openDatabase({ DATA_DIR })).destroy()
  expect(readdirSync(DATA_DIR)).toContain('before-update-8.sqlite')
})

test('a daily backup leaves room, for which the oldest give way, but not in vain', async () => {
  const [folder, path] = [folderFor(), join(folderFor(), 'database')]
  const earlier = [1, 2, 3].map((day) => `tenk-2030-01-0${day}.sqlite`)
  for (const file of [path, ...earlier.map((name) => join(folder, name))])
    writeFileSync(file, Buffer.alloc(1e6))
  const source = { path, save: async (target: string) => copyFileSync(path, target) }

  disk.free = 99.5e6
  await expect(backUpDay(folder, '2030-01-04', source)).rejects.toThrow('102.0 MB free')
  expect(await backupsIn(folder)).toEqual(earlier)
  disk.free = 101.5e6
  await backUpDay(folder, '2030-01-04', source)
  expect(await backupsIn(folder)).toEqual([...earlier.slice(1), 'tenk-2030-01-04.sqlite'])
})
