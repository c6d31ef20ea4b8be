import { startServer } from '../app.ts'
import { expectFreePort } from '../http/listener.ts'
import type { Config } from '../lib/config.ts'
import { createLogger } from '../lib/log.ts'
import { VERSION } from '../lib/version.ts'
import { welcome } from './welcome.ts'

/** Every acknowledged move is saved already, so nothing is lost by not waiting longer. */
const STOP_DEADLINE_MS = 4000

export async function serve(config: Config, dist: string): Promise<void> {
  const log = createLogger(config.LOG_LEVEL)
  // An earlier version may still have the port, and its database must not be updated under it.
  await expectFreePort(config)
  const app = await startServer({ config, log, dist })

  let stopping = false
  function stop(signal: string): void {
    // `npm start` passes on a Ctrl+C that the terminal has already sent.
    if (stopping) return
    stopping = true
    log.info({ signal }, 'Stopping')
    setTimeout(() => process.exit(0), STOP_DEADLINE_MS)
    void app
      .close()
      .then(() => log.info('Stopped'))
      .finally(() => process.exit(0))
  }
  process.on('SIGTERM', stop).on('SIGINT', stop)

  const store = config.DATABASE_URL ? 'PostgreSQL' : 'SQLite'
  log.info({ version: VERSION, port: app.port, store }, 'Listening')
  // Standard output is kept for the log.
  console.error(welcome(config, app.port, app.lanUrl()))
}
