import { execFile, execFileSync } from 'node:child_process'
import { cpSync, existsSync } from 'node:fs'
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

  await playOut(devices)
  const review = async () => (await fetch(`${url}api/games/${gameOf(devices[0]).id}/review`)).status
  await expect.poll(review, { interval: 100 }).toBe(200)
}
