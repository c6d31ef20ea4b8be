import type { Clock } from '../../src/lib/clock.ts'

/** Time that stands still until a test moves it. */
export class TestClock implements Clock {
  private time = Date.UTC(2030, 0, 1)
  private readonly timers = new Set<{ at: number; run: () => void }>()

  now() {
    return this.time
  }

  after(delayMs: number, run: () => void) {
    const timer = { at: this.time + delayMs, run }
    this.timers.add(timer)
    if (delayMs <= 0) setImmediate(() => this.advance(0))
    return () => void this.timers.delete(timer)
  }

  advance(ms: number) {
    this.time += ms
    const due = [...this.timers].filter(({ at }) => at <= this.time).sort((a, b) => a.at - b.at)
    for (const timer of due) if (this.timers.delete(timer)) timer.run()
  }
}
