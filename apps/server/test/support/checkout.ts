import { execFile, execFileSync } from 'node:child_process'
import { cpSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect } from 'vitest'
import { begin, folderFor, gameOf, playOut } from './table.ts'

export const ROOT = join(import.meta.dirname, '../../../..')

/** The environment of a user's shell, without what npm and Vitest have added to ours. */
export const PLAIN_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_registry)|VITEST|NODE_(ENV|PATH)$)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
}

export async function shell(command: string, cwd: string, env = {}) {
  const options = { cwd, env: { ...PLAIN_ENV, ...env }, maxBuffer: 2 ** 26 }
  return (await promisify(execFile)('sh', ['-ec', command], options)).stdout
}

/** The project's files as a fresh clone would have them, with changes that are not yet committed. */
export function freshCheckout() {
  const folder = folderFor()
  const listed = execFileSync('git', ['ls-files', '-z', '-co', '--exclude-standard'], { cwd: ROOT })
  for (const file of listed.toString().split('\0').filter(Boolean)) {
    if (existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file))
  }
  return folder
}

/** `read` gives a file of the package or the image, in which the build lies under `dist`. */
export async function expectToCarryLicences(read: (path: string) => Promise<string>, dist: string) {
  const ours = readFileSync(join(ROOT, 'LICENSE'), 'utf8').trim()
  expect(await read('LICENSE')).toContain(ours)

  const notices = await read(`${dist}/notices.txt`)
  // esbuild marks where each module begins, which is a second witness to what it bundled.
  const code = (await read(`${dist}/main.js`)) + (await read(`${dist}/file-worker.js`))
  const bundled = code.matchAll(/^ *\/\/ node_modules\/\.pnpm\/(@?[^@]+)@([\d.]+)/gm)
  const names = new Set(Array.from(bundled, ([, name, version]) => `${name} ${version}`))
  expect(names.size).toBeGreaterThan(100)
  const missing = [...names].filter((name) => !notices.includes(`\n${name.replace('+', '/')}\n`))
  expect(missing).toEqual([])
  expect(notices).toMatch(/^libsql [\d.]+\n(.*\n){1,12}Permission is hereby granted/m)
  expect(notices).toMatch(/^@libsql\/linux-/m)
  expect(notices).toContain('Source: https://github.com/web-push-libs/web-push\n')
  expect(notices).toContain('3.2. Distribution of Executable Form')
}

/** Loads a room's page with all that it names, and plays a short game. */
export async function expectToServeTheGame(url: string) {
  const { code, devices } = await begin(url, ['Ada', 'Bo'], { preset: 'tenk', target: 1000 })
  const link = `${url}r/${code}`
  const page = await (await fetch(link)).text()
  const base = new URL(/<base href="(.*?)"/.exec(page)[1], link)
  const files = [...page.matchAll(/<(?:script|link)[^>]* (?:src|href)="(.*?)"/g)].map(
    ([, file]) => file,
  )
  expect(files.some((file) => file.endsWith('.js'))).toBe(true)
  for (const file of files) expect((await fetch(new URL(file, base))).status, file).toBe(200)

  const notices = await (await fetch(`${url}notices.txt`)).text()
  for (const name of ['svelte', 'socket.io-client', '@lucide/svelte', '@noble/hashes']) {
    expect(notices).toContain(`\n${name} `)
  }
  expect(notices).toMatch(/The 10,000 contributors.*Lucide.*Permission to use, copy/s)

  await playOut(devices)
  const review = async () => (await fetch(`${url}api/games/${gameOf(devices[0]).id}/review`)).status
  await expect.poll(review, { interval: 100 }).toBe(200)
}
