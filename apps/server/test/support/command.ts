import { execFile } from 'node:child_process'
import { MAIN } from './process.ts'

interface Options {
  cwd?: string
  input?: string | Buffer
}

/** Runs Node to its end, with only `env` for an environment. */
export function node(words: string[], env: Record<string, string> = {}, options: Options = {}) {
  const { cwd, input } = options
  return new Promise<{ status: unknown; out: string; err: string }>((resolve) => {
    execFile(process.execPath, words, { env, cwd, timeout: 60_000 }, (error, out, err) =>
      resolve({ status: error ? error.code : 0, out, err }),
    ).stdin?.end(input)
  })
}

/** Runs the built `tenk` command to its end. */
export const tenk = (words: string[], env?: Record<string, string>, options?: Options) =>
  node([MAIN, ...words], env, options)
