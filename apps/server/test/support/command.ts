import { execFile } from 'node:child_process'
import { MAIN } from './process.ts'

/** Runs the built `tenk` command to its end. */
export function tenk(words: string[], env: Record<string, string> = {}) {
  return new Promise<{ status: unknown; out: string; err: string }>((resolve) => {
    execFile(process.execPath, [MAIN, ...words], { env, timeout: 60_000 }, (error, out, err) =>
      resolve({ status: error ? error.code : 0, out, err }),
    )
  })
}
