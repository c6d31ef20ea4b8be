import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fingerprint } from '../lib/fingerprint.ts'

/** The built web client. */
export interface WebClient {
  folder: string
  /** Null in development, where Vite serves the pages. */
  page: string | null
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

export function loadWebClient(folder: string): WebClient {
  const index = join(folder, 'index.html')
  const page = existsSync(index) ? readFileSync(index, 'utf8') : null
  return {
    folder,
    page,
    build: page === null ? '' : fingerprint(page),
    scriptHashes: hashScriptsOf(page ?? ''),
  }
}
