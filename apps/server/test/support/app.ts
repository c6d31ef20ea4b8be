import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { startServer, type AppOptions } from '../../src/app.ts'
import { readConfig } from '../../src/lib/config.ts'
import { createLogger } from '../../src/lib/log.ts'
import { removeFolder } from './folders.ts'

export { TestClock } from './clock.ts'
export { loadedDice, seededDice } from './dice.ts'

export const DIST = fileURLToPath(new URL('../../dist', import.meta.url))
export const TEST_ENV = {
  HOST: '127.0.0.1',
  PORT: '0',
  BOT_PACE_MS: '0',
  RATE_LIMITS: 'off',
  BACKUP_DIR: 'off',
}

export const tempFolder = () => mkdtempSync(join(tmpdir(), 'tenk-'))

export type TestOptions = Partial<Omit<AppOptions, 'config' | 'log'>> & {
  env?: Record<string, string>
}

/** The real app in this process, on loopback, with a database of its own unless `env` names one. */
export async function startApp({ env = {}, ...options }: TestOptions = {}) {
  const dataDir = env.DATA_DIR ?? tempFolder()
  const logged: string[] = []
  const log = createLogger('trace', { write: (line) => logged.push(line) })
  const start = (PORT: string) => {
    const config = readConfig({ ...TEST_ENV, ...env, DATA_DIR: dataDir, PORT })
    return startServer({ config, log, dist: DIST, ...options })
  }
  let app = await start(env.PORT ?? '0')
  const { port } = app
  return {
    url: `http://127.0.0.1:${port}/`,
    port,
    dataDir,
    logged,
    /** Stops, runs `meanwhile`, and starts again on the same port and data. */
    async restart(meanwhile?: () => unknown) {
      await app.close()
      await meanwhile?.()
      app = await start(String(port))
      // Lets `fetch` find out that the connections which it had kept are closed.
      while (!(await fetch(`http://127.0.0.1:${port}/healthz`).catch(() => null)));
    },
    async close() {
      await app.close()
      if (!env.DATA_DIR) removeFolder(dataDir)
    },
  }
}

export type TestApp = Awaited<ReturnType<typeof startApp>>
