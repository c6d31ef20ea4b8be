import { copyFileSync, mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { VERSION } from '../src/lib/version.ts'
import { loadedDice, TEST_ENV } from './support/app.ts'
import { tenk } from './support/command.ts'
import { ServerProcess } from './support/process.ts'
import { copyReleasedData } from './support/released-data.ts'
import { appFor, begin, folderFor, gameOf, move, newRoom, playOut, visit } from './support/table.ts'

test('--help and --version', async () => {
  expect(await tenk(['--version'])).toEqual({ status: 0, out: `${VERSION}\n`, err: '' })
  expect((await tenk(['backup', '--help'])).out).toMatch(/backup FILE.*verify FILE.*PUBLIC_URL/s)
})

test.each([
  [['dance'], {}, 2, 'no command or option "dance"'],
  [['--settings'], {}, 2, 'Usage: tenk --settings FILE'],
  [['verify'], {}, 2, 'Usage: tenk verify FILE'],
  [['verify', 'missing.json'], {}, 1, 'There is no file missing.json'],
  [['verify', 'package.json'], {}, 1, "not a game's record"],
  [['backup', 'copy'], { DATA_DIR: 'nowhere' }, 1, 'There is no database'],
  [['backup', 'copy'], { DATABASE_URL: 'postgres://db' }, 1, 'pg_dump'],
  [['status'], { DATA_DIR: 'nowhere' }, 1, 'There is no database'],
  [['restore', 'missing'], {}, 1, 'There is no file missing'],
  [['appoint', 'CLUB'], {}, 2, 'Usage: tenk appoint CLUB NAME'],
  [['close'], {}, 2, 'Usage: tenk close CODE'],
  [['erase', 'a', 'b'], {}, 2, 'Usage: tenk erase PLAYER'],
  [['move-to-postgres'], {}, 1, 'Set DATABASE_URL'],
  [[], { PORT: 'eighty' }, 1, 'PORT must be'],
])('tenk %j with %j fails plainly', async (words, env, status, message) => {
  const result = await tenk(words, env)
  expect(result).toEqual({ status, out: '', err: expect.stringContaining(message) })
  expect(result.err).not.toContain('    at ')
})

test('a port in use gets one line, and no database is updated under whoever has it', async () => {
  const [{ port }, DATA_DIR] = [await appFor(), folderFor()]
  copyReleasedData(DATA_DIR)
  const { status, out, err } = await tenk([], {
    HOST: '127.0.0.1',
    PORT: `${port}`,
    DATA_DIR,
  })
  expect([status, out]).toEqual([1, ''])
  expect(err).toMatch(new RegExp(`^Port ${port} is already in use.*\n$`))
  expect(readdirSync(DATA_DIR)).toEqual(['tenk.sqlite'])
})

test('a second server on one SQLite file is refused, until the first is killed', async () => {
  const first = await ServerProcess.start()
  onTestFinished(() => first.stop())
  const env = { ...TEST_ENV, DATA_DIR: first.env.DATA_DIR }
  const refused = { status: 1, err: expect.stringMatching(/^A running server is using .*\n$/) }
  expect((await tenk(['backup', join(folderFor(), 'copy')], env)).status).toBe(0)
  expect(await tenk([], env)).toMatchObject(refused)
  const DATABASE_URL = `postgres://127.0.0.1:${first.port}/tenk`
  expect(await tenk(['move-to-postgres'], { ...env, DATABASE_URL })).toMatchObject(refused)
  const code = await newRoom(first.url)

  await first.restart()
  expect((await fetch(`${first.url}api/rooms/${code}`)).status).toBe(200)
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
