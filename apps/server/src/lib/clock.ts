export type Cancel = () => void

/** Time as the game sees it. Tests pass their own. */
export interface Clock {
  /** The date, which is only to be shown. It jumps when the machine's clock is set. */
  now(): number
  /** Milliseconds from some start, which never jump. What outlasts the process goes by `Uptime`. */
  elapsed(): number
  after(delayMs: number, run: () => void): Cancel
}

export const systemClock: Clock = {
  now: () => Date.now(),
  elapsed: () => performance.now(),
  after(delayMs, run) {
    const timer = setTimeout(run, delayMs).unref()
    return () => clearTimeout(timer)
  },
}

/** Runs `work` again and again, `pauseMs` after each run has ended. `work` must not reject. */
export function repeat(clock: Clock, pauseMs: number, work: () => unknown): Cancel {
  let stopped = false
  let cancel: Cancel
  const schedule = () => {
    if (stopped) return
    cancel = clock.after(pauseMs, () => void Promise.resolve(work()).then(schedule))
  }
  schedule()
  return () => {
    stopped = true
    cancel()
  }
}

export const SECOND_MS = 1000
export const MINUTE_MS = 60 * SECOND_MS
export const HOUR_MS = 60 * MINUTE_MS
export const DAY_MS = 24 * HOUR_MS
