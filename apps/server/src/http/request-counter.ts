import type { FastifyRateLimitStore, FastifyRateLimitStoreCtor } from '@fastify/rate-limit'
import { LRUCache } from 'lru-cache'
import type { Clock } from '../lib/clock.ts'

const ADDRESSES_KEPT = 10_000

type Done = (error: Error | null, result?: { current: number; ttl: number }) => void

/** A store for Fastify's limiter. Its own goes by the date, so setting the clock back would block people. */
export function requestCounter(clock: Clock): FastifyRateLimitStoreCtor {
  return class Counter implements FastifyRateLimitStore {
    private readonly windows = new LRUCache<string, { count: number; endsAt: number }>({
      max: ADDRESSES_KEPT,
    })

    incr(address: string, done: Done, windowMs = 0): void {
      const now = clock.elapsed()
      const known = this.windows.get(address)
      const window = known && now < known.endsAt ? known : { count: 0, endsAt: now + windowMs }
      this.windows.set(address, window)
      done(null, { current: ++window.count, ttl: Math.ceil(window.endsAt - now) })
    }

    child(): Counter {
      return new Counter()
    }
  }
}
