import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sql } from 'kysely'
import { expect, test } from 'vitest'
import { libsqlCure } from '../src/store/libsql.ts'
import { openSqlite, sqlitePath } from '../src/store/sqlite.ts'
import { TEST_ENV } from './support/app.ts'
import { ROOT } from './support/checkout.ts'
import { node } from './support/command.ts'
import { MAIN } from './support/process.ts'
import { folderFor } from './support/table.ts'

test.each(['18.20.4', '20.18.3', '21.7.3', '22.11.0'])(
  'on Node %s the set-up stops with one line',
  async (version) => {
    const claim = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`
    const words = ['--import', `data:text/javascript,${claim}`, join(ROOT, 'scripts/setup.js')]
    const { status, err } = await node(words, {}, { cwd: folderFor() })
    expect([status, err]).toEqual([1, expect.stringMatching(`^.*20.19.*22.12.*${version}.\n$`)])
  },
)

test('settings that an editor saved as .env.txt stop npm start', async () => {
  const cwd = folderFor()
  writeFileSync(join(cwd, '.env.txt'), 'CREATE_PASSWORD=secret')
  expect(await node([join(ROOT, 'scripts/start.js')], TEST_ENV, { cwd })).toMatchObject({
    status: 1,
    err: expect.stringContaining('Rename it to .env'),
  })
})

test('where libsql cannot load, --help and verify work, and a start names the cure', async () => {
  const cwd = folderFor()
  cpSync(MAIN, join(cwd, 'main.mjs'))
  const tenk = (...words: string[]) => node(['main.mjs', ...words], TEST_ENV, { cwd })
  cpSync(join(MAIN, '../web'), join(cwd, 'web'), { recursive: true })
  const record = join(import.meta.dirname, 'fixtures/format-1/record.json')
  const [help, verified, start] = await Promise.all([tenk('-h'), tenk('verify', record), tenk()])
  expect([help.status, verified.status, start.status]).toEqual([0, 0, 1])
  expect(start.err).toMatch(/^SQLite cannot be loaded.*\n.*\nOr set DATABASE_URL.*\n$/)
  expect(libsqlCure('win32', 'x64')).toContain('Visual C++')
  expect(libsqlCure('win32', 'arm64')).toContain('x64 build of Node')
})

test("SQLite asks macOS to flush the drive's cache too", async () => {
  const db = await openSqlite(sqlitePath(folderFor()))
  expect((await sql`pragma fullfsync`.execute(db)).rows).toEqual([{ fullfsync: 1 }])
  await db.destroy()
})
