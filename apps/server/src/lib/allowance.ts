import type { Clock } from './clock.ts'
import type { Rate } from './rate.ts'

const FIRST_SWEEP_KEYS = 256

/**
 * A token bucket for each key, kept as one number: the time at which it will be full again.
 * It is for what arrives by socket, which Fastify's limiter never sees.
 */
export class Allowance {
  private readonly fullAt = new Map<string, number>()
  private sweepAt = FIRST_SWEEP_KEYS

  constructor(
    private readonly rate: Rate,
    private readonly clock: Clock,
  ) {}

  isSpent(key: string): boolean {
    const owedMs = (this.fullAt.get(key) ?? 0) - this.clock.elapsed()
    return owedMs > (this.rate.burst - 1) * this.rate.refillMs
  }

  take(key: string): boolean {
    if (this.rate.burst === Infinity) return true
    if (this.isSpent(key)) return false
    const from = Math.max(this.fullAt.get(key) ?? 0, this.clock.elapsed())
    this.fullAt.set(key, from + this.rate.refillMs)
    if (this.fullAt.size > this.sweepAt) this.sweep()
    return true
  }

  /** Forgets the buckets that are full. */
  private sweep(): void {
    const now = this.clock.elapsed()
    for (const [key, fullAt] of this.fullAt) if (fullAt <= now) this.fullAt.delete(key)
    this.sweepAt = Math.max(FIRST_SWEEP_KEYS, 2 * this.fullAt.size)
  }
}
