import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createRoom } from '@tenk/client'
import { expect, onTestFinished, test, vi } from 'vitest'
import { VERSION } from '../../src/lib/version.ts'
import {
  expectToCarryLicences,
  expectToServeTheGame,
  freshCheckout,
  PLAIN_ENV,
  ROOT,
  shell,
} from '../support/checkout.ts'
import { freePort, ServerProcess } from '../support/process.ts'
import { folderFor } from '../support/table.ts'

vi.setConfig({ testTimeout: 900_000 })

async function expectToWork(prefix: string) {
  const read = (path: string) => readFile(join(prefix, 'lib/node_modules/tenk', path), 'utf8')
  await expectToCarryLicences(read, 'apps/server/dist')
  const tenk = join(prefix, 'bin/tenk')
  expect(await shell(`${tenk} --version`, folderFor())).toBe(`${VERSION}\n`)
  const server = await ServerProcess.start({}, [tenk])
  onTestFinished(() => server.stop())
  await expectToServeTheGame(server.url)
}

/** Runs `npm start` until `use` is done, and gives what it printed. */
async function npmStart(cwd: string, use: (url: string) => Promise<unknown>) {
  const PORT = String(await freePort())
  const npm = spawn('npm', ['start'], {
    cwd,
    env: { ...PLAIN_ENV, PORT, HOST: '127.0.0.1' },
  })
  const closed = once(npm, 'close')
  let output = ''
  for (const stream of [npm.stdout, npm.stderr]) stream.on('data', (text) => (output += text))
  try {
    await expect
      .poll(() => npm.exitCode !== null || output.includes('is ready.'), { timeout: 600_000 })
      .toBe(true)
    expect(output).toContain(`http://127.0.0.1:${PORT}/`)
    await use(`http://127.0.0.1:${PORT}/`)
  } finally {
    // The server holds npm's output open, so this waits for it to end too.
    npm.kill('SIGTERM')
    await closed
  }
  return output
}

test('in a fresh clone npm start serves the game, and a second start reads .env and builds nothing, and another Node installs again', async () => {
  const checkout = freshCheckout()
  expect(await npmStart(checkout, expectToServeTheGame)).toMatch(/Building.*Stopped/s)
  writeFileSync(join(checkout, '.env'), '\ufeffCREATE_PASSWORD=sesame\r\n')
  const isGuarded = async (url: string) =>
    expect((await createRoom(url)).code).toBe('wrong_password')
  expect(await npmStart(checkout, isGuarded)).not.toMatch(/Building|Lockfile/)

  cpSync(
    join(checkout, 'apps/server/test/fixtures/format-1/record.json'),
    join(checkout, 'game.json'),
  )
  expect(await shell('npm start -- verify game.json', checkout)).toMatch(/^Verified/m)

  // pnpm leaves out the native packages that are not for the Node which runs it.
  const claim = `Object.defineProperty(process.versions, 'node', { value: '22.12.1' })`
  writeFileSync(join(checkout, 'other-node.cjs'), claim)
  expect(await shell('node -r ./other-node.cjs scripts/setup.js 2>&1', checkout)).toContain('pnpm')
})

test("installed from npm pack's tarball, tenk serves the game", async () => {
  const [checkout, prefix] = [freshCheckout(), folderFor()]
  await shell(`npm pack && npm install --global --prefix ${prefix} ./tenk-${VERSION}.tgz`, checkout)
  await shell(`rm -rf ${checkout}`, prefix)
  await expectToWork(prefix)
})

test('installed from a git URL, tenk serves the game', async () => {
  const [checkout, prefix] = [freshCheckout(), folderFor()]
  await shell(
    'git init -q && git add -A && git -c user.name=Test -c user.email=test@example.com commit -qm Test',
    checkout,
  )
  const manual = readFileSync(join(ROOT, 'docs/self-hosting.md'), 'utf8')
  const [, install] = /^(npm install .*) git\+https:/m.exec(manual)
  // This is the default from npm 12 on.
  const env = { npm_config_allow_git: 'none' }
  await shell(`${install} --prefix ${prefix} git+file://${checkout}`, prefix, env)
  await shell(`rm -rf ${checkout}`, prefix)
  await expectToWork(prefix)
})
