import type { Clock } from '../../src/lib/clock.ts'

const START = Date.UTC(2030, 0, 1)

/** Time that stands still until a test moves it. */
export class TestClock implements Clock {
  private time = START
  /** How far the date has been set from the time that has really passed. */
  private error = 0
  private readonly timers = new Set<{ at: number; run: () => void }>()

  now() {
    return this.time + this.error
  }

  elapsed() {
    return this.time - START
  }

  /** Sets the date forward or back, as someone does to a machine's clock. No time passes. */
  shiftDate(ms: number) {
    this.error += ms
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
