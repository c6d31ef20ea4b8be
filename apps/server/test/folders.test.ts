import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { folderFor } from './support/table.ts'

const SCRIPT = join(import.meta.dirname, '../../../scripts/folders.js')

test.each([
  [{ 'session/a.ts': "import '../board/b.ts'" }, ''],
  [{ 'board/A.svelte': "import type { B } from '../session/b.ts'" }, 'may not import'],
  [{ 'screens/home/A.svelte': "const load = () => import('../tv/B.svelte')" }, 'may not import'],
  [{ 'ui/a.ts': "import './more/b.ts'", 'ui/more/b.ts': "import '../c.ts'" }, 'leads back'],
  [{ 'other/a.ts': "import '../ui/b.ts'" }, 'in no layer'],
])('the check of folders, given %j, says %j', (files, fault) => {
  const cwd = folderFor()
  mkdirSync(join(cwd, 'apps/server/src'), { recursive: true })
  for (const [name, text] of Object.entries(files)) {
    const path = join(cwd, 'apps/web/src', name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text)
  }
  const { status, stderr } = spawnSync(process.execPath, [SCRIPT], { cwd, encoding: 'utf8' })
  expect([status, stderr]).toEqual([fault ? 1 : 0, expect.stringContaining(fault)])
})
