import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { VERSION } from '../src/lib/version.ts'
import { loadedDice } from './support/app.ts'
import { tenk } from './support/command.ts'
import { appFor, begin, folderFor, gameOf, move, playOut, visit } from './support/table.ts'

const RECORD = join(import.meta.dirname, 'fixtures/format-1/record.json')

test('--help and --version', async () => {
  expect(await tenk(['--version'])).toEqual({ status: 0, out: `${VERSION}\n`, err: '' })
  expect((await tenk(['backup', '--help'])).out).toMatch(/backup FILE.*verify FILE.*PUBLIC_URL/s)
})

test.each([
  [['dance'], {}, 2, 'no command or option "dance"'],
  [['verify'], {}, 2, 'Usage: tenk verify FILE'],
  [['verify', 'missing.json'], {}, 1, 'There is no file missing.json'],
  [['verify', 'package.json'], {}, 1, "not a game's record"],
  [['backup', 'copy'], { DATA_DIR: 'nowhere' }, 1, 'There is no database'],
  [['backup', 'copy'], { DATABASE_URL: 'postgres://db' }, 1, 'pg_dump'],
  [['move-to-postgres'], {}, 1, 'Set DATABASE_URL'],
  [[], { PORT: 'eighty' }, 1, 'PORT must be'],
])('tenk %j with %j fails plainly', async (words, env, status, message) => {
  const result = await tenk(words, env)
  expect(result).toEqual({ status, out: '', err: expect.stringContaining(message) })
  expect(result.err).not.toContain('    at ')
})

test('a port in use gets one line', async () => {
  const { port } = await appFor()
  const { status, out, err } = await tenk([], {
    HOST: '127.0.0.1',
    PORT: `${port}`,
    DATA_DIR: folderFor(),
  })
  expect([status, out]).toEqual([1, ''])
  expect(err).toMatch(new RegExp(`^Port ${port} is already in use.*\n$`))
})

test('verify passes a true record, however an editor saved it, and names a false throw', async () => {
  const file = join(folderFor(), 'a game.json')
  const record = JSON.parse(readFileSync(RECORD, 'utf8'))
  writeFileSync(file, `\ufeff${JSON.stringify(record, null, 2).replaceAll('\n', '\r\n')}`)
  expect(await tenk(['verify', file])).toMatchObject({
    status: 0,
    out: expect.stringMatching(/^Verified/),
  })
  record.moves[0].thrown[0] = (record.moves[0].thrown[0] % 6) + 1
  writeFileSync(file, JSON.stringify(record))
  expect(await tenk(['verify', file])).toMatchObject({
    status: 1,
    err: expect.stringContaining('Move 1: the throw'),
  })
})

test('a backup taken in mid-turn is restored by copying it into an empty DATA_DIR', async () => {
  const dice = loadedDice([[1, 2, 3, 3, 6]])
  const { url, dataDir } = await appFor({ dice })
  const { code, devices } = await begin(url, ['Ada'], { preset: 'tenk', target: 1000 })
  await move(devices[0], 'roll')
  const folder = folderFor()
  const file = join(folder, "Ada's backups", 'monday.sqlite')
  expect((await tenk(['backup', file], { DATA_DIR: dataDir })).status).toBe(0)
  expect((await tenk(['backup', file], { DATA_DIR: dataDir })).err).toContain('already exists')

  mkdirSync(join(folder, 'data'))
  copyFileSync(file, join(folder, 'data/tenk.sqlite'))
  const restored = await appFor({ dice, env: { DATA_DIR: join(folder, 'data') } })
  const ada = await visit(restored.url, code, devices[0].token)
  expect(gameOf(ada)).toEqual(gameOf(devices[0]))
  await playOut([ada])
  expect(gameOf(ada).winner).toBe(0)
})
