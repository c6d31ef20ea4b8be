import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { SETTINGS } from '../../src/lib/config.ts'
import { freshCheckout, ROOT, shell } from '../support/checkout.ts'
import { folderFor } from '../support/table.ts'

const read = (path: string, folder = ROOT) => readFileSync(join(folder, path))

test("a clone with Git for Windows' defaults has the same bytes", async () => {
  const [origin, clone] = [freshCheckout(), folderFor()]
  const commit = 'git -c user.name=Test -c user.email=test@example.com commit -qm Test'
  await shell(`git init -q && git add -A && ${commit}`, origin)
  await shell(`git clone -q -c core.autocrlf=true ${origin} .`, clone)
  for (const path of [
    '.ci/run',
    'package.json',
    'apps/server/test/fixtures/format-1/tenk.sqlite',
  ]) {
    expect(read(path, clone).equals(read(path)), path).toBe(true)
  }
})

test("the workflow's git setting holds under another HOME", async () => {
  const [step] = /git config .*/.exec(read('.github/workflows/ci.yml').toString())
  const folder = folderFor()
  const env = { GIT_CONFIG_SYSTEM: join(folder, 'system'), XDG_CONFIG_HOME: folder }
  await shell(step, folder, { ...env, HOME: folderFor() })
  const safe = await shell('git config safe.directory', folder, { ...env, HOME: folderFor() })
  expect(safe.trim()).toBe(folder)
})

test('CI runs every suite, and the manual has every setting', () => {
  const { scripts } = JSON.parse(read('package.json').toString())
  for (const suite of Object.keys(scripts).filter((name) => name.startsWith('test:'))) {
    expect(read('.ci/run').toString()).toContain(`npm run ${suite}\n`)
    expect(read('scripts/other-suites.js').toString()).toContain(`npm run ${suite} `)
  }
  const manual = read('docs/self-hosting.md').toString()
  for (const name of SETTINGS) expect(manual).toContain(`| \`${name}\``)
})
