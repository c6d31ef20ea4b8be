import type { Config } from '../lib/config.ts'
import { Failure, messageOf } from '../lib/failure.ts'
import { createLogger } from '../lib/log.ts'
import { visitDatabase } from '../store/open.ts'
import { Store } from '../store/store.ts'

/** Runs a command on the database, whether or not a server is using it. */
export async function withStore(config: Config, run: (store: Store) => Promise<string>) {
  const options = { entriesQueued: 0, log: createLogger('silent'), metrics: null }
  const store = new Store(await visitDatabase(config), options)
  try {
    return await run(store)
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(`The database failed: ${messageOf(error)}`)
  } finally {
    await store.close()
  }
}
