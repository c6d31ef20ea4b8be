import type { Clock } from './clock.ts'
import type { Rate } from './rate.ts'

const FIRST_SWEEP_KEYS = 256

/** A token bucket for each key, kept as one number: the time at which it will be full again. */
export class Allowance {
  private readonly fullAt = new Map<string, number>()
  private sweepAt = FIRST_SWEEP_KEYS

  constructor(
    private readonly rate: Rate,
    private readonly clock: Clock,
  ) {}

  /** How long it is until this key may take one more. */
  waitMs(key: string): number {
    const owedMs = (this.fullAt.get(key) ?? 0) - this.clock.elapsed()
    // Unrounded, a sum of many fractions could refuse the last of a burst.
    return Math.max(0, Math.round(owedMs - (this.rate.burst - 1) * this.rate.refillMs))
  }

  isSpent(key: string): boolean {
    return this.waitMs(key) > 0
  }

  take(key: string): boolean {
    if (this.isSpent(key)) return false
    this.spend(key, 1)
    return true
  }

  /** For a cost that is known only afterwards. The key may go into debt, and is spent until that is paid off. */
  spend(key: string, cost: number): void {
    if (this.rate.burst === Infinity) return
    const from = Math.max(this.fullAt.get(key) ?? 0, this.clock.elapsed())
    this.fullAt.set(key, from + cost * this.rate.refillMs)
    if (this.fullAt.size > this.sweepAt) this.sweep()
  }

  /** Forgets the buckets that are full. */
  private sweep(): void {
    const now = this.clock.elapsed()
    for (const [key, fullAt] of this.fullAt) if (fullAt <= now) this.fullAt.delete(key)
    this.sweepAt = Math.max(FIRST_SWEEP_KEYS, 2 * this.fullAt.size)
  }
}
