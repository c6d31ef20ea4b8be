import { startWorker, tellWorker } from './worker.ts'

/** Has the browser keep the game. True once it will open without a network. */
export async function keepOffline(): Promise<boolean> {
  try {
    return await tellWorker(await startWorker(), { type: 'keepOffline' })
  } catch {
    // Plain HTTP and some private windows have no service worker.
    return false
  }
}
