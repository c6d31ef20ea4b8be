import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PLAIN_PAGES_FILE, type PlainPages } from '@tenk/protocol'
import { fingerprint } from '../lib/fingerprint.ts'

/** The built web client. */
export interface WebClient {
  folder: string
  /** Null in development, where Vite serves the pages. */
  page: string | null
  plain: PlainPages
  /** Changes with any of its files, since the page names them by hash. */
  build: string
  /** The scripts within the page, as a content policy names them. */
  scriptHashes: string[]
}

const hashScriptsOf = (page: string) =>
  Array.from(
    page.matchAll(/<script>(.*?)<\/script>/gs),
    ([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  )

const NO_PAGES: PlainPages = { frame: '', styles: '', pages: [] }

export function loadWebClient(folder: string): WebClient {
  const read = (name: string) =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : null
  const [page, plain] = [read('index.html'), read(PLAIN_PAGES_FILE)]
  return {
    folder,
    page,
    plain: plain === null ? NO_PAGES : (JSON.parse(plain) as PlainPages),
    build: page === null ? '' : fingerprint(page),
    scriptHashes: hashScriptsOf(page ?? ''),
  }
}
