import { startWorker, tellWorker } from './worker.ts'

/** Has the browser keep all that the pad needs. True once the pad will open without a network. */
export async function keepOffline(): Promise<boolean> {
  try {
    return await tellWorker(await startWorker(), { type: 'keepOffline' })
  } catch {
    // Plain HTTP and some private windows have no service worker.
    return false
  }
}
