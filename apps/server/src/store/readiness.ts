import { SECOND_MS, type Clock } from '../lib/clock.ts'
import type { Store } from './store.ts'

/** Whether the store takes writes. Anyone may ask, so a good answer stands for a second. */
export function readiness(store: Store, clock: Clock): () => Promise<boolean> {
  let probe: Promise<boolean> | null = null
  let goodAt = -Infinity
  return async () => {
    // The age is negative after the system clock has been set back.
    const age = clock.now() - goodAt
    if (!store.failing && age >= 0 && age < SECOND_MS) return true
    probe ??= store.canWrite(clock.now()).finally(() => (probe = null))
    const ready = await probe
    if (ready) goodAt = clock.now()
    return ready
  }
}
