import { SECOND_MS, type Clock } from '../lib/clock.ts'
import type { Store } from './store.ts'

/** Whether the store takes writes. Anyone may ask, so a good answer stands for a second. */
export function readiness(store: Store, clock: Clock): () => Promise<boolean> {
  let probe: Promise<boolean> | null = null
  let goodUntil = -Infinity
  return async () => {
    if (!store.failing && clock.elapsed() < goodUntil) return true
    probe ??= store.canWrite(clock.now()).finally(() => (probe = null))
    const ready = await probe
    if (ready) goodUntil = clock.elapsed() + SECOND_MS
    return ready
  }
}
