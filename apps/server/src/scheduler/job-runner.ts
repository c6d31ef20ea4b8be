import { backOff } from '@tenk/protocol'
import { HOUR_MS, MINUTE_MS, SECOND_MS, type Cancel, type Clock } from '../lib/clock.ts'
import type { Logger } from '../lib/log.ts'
import type { JobStore } from '../store/jobs.ts'
import type { JobRow } from '../store/tables.ts'
import type { Uptime } from './uptime.ts'

/** How soon a job is noticed that another process has set. */
const LOOK_AGAIN_MS = 5 * SECOND_MS
const RETRY_MS = { first: 2 * SECOND_MS, longest: HOUR_MS }

export interface Job {
  key: string
  data: string
  /** How many runs of it have thrown or asked to be run again. */
  attempts: number
}

/** Gives the running time at which to run the job again, or null once it is done. */
export type Handler = (job: Job) => Promise<number | null>

export interface JobOptions {
  /** How many run at a time on one server; 8 if absent. */
  atOnce?: number
  /** After this long a job that is still running is started again; a minute if absent. */
  leaseMs?: number
}

/** Runs the jobs of one kind as they fall due. Those that wait are only in the store. */
export class JobRunner {
  private readonly running = new Set<JobRow>()
  private cancel: Cancel | undefined
  /** The time that the timer is set for. */
  private wakesAt = Infinity
  private looking = false
  private lookAgain = false
  private stopped = true

  constructor(
    private readonly kind: string,
    private readonly handler: Handler,
    private readonly options: JobOptions,
    private readonly parts: { jobs: JobStore; clock: Clock; uptime: Uptime; log: Logger },
  ) {}

  start(): void {
    this.stopped = false
    void this.look()
  }

  /** A job has been set for this time. */
  expect(dueAt: number): void {
    if (this.looking) this.lookAgain = true
    else if (dueAt < this.wakesAt) this.wakeAt(dueAt)
  }

  /** Hands the jobs in hand back, so that another server need not wait out their leases. */
  async stop(): Promise<void> {
    const { jobs, uptime } = this.parts
    this.stopped = true
    this.cancel?.()
    await Promise.allSettled(
      Array.from(this.running, (job) => jobs.putOff(job, uptime.now(), job.attempts)),
    )
  }

  private wakeAt(time: number): void {
    const { clock, uptime } = this.parts
    this.cancel?.()
    if (this.stopped) return
    const waitMs = Math.min(time - uptime.now(), LOOK_AGAIN_MS)
    this.wakesAt = uptime.now() + waitMs
    this.cancel = clock.after(Math.max(0, waitMs), () => void this.look())
  }

  private async look(): Promise<void> {
    const { uptime } = this.parts
    const latest = uptime.now() + LOOK_AGAIN_MS
    this.looking = true
    this.lookAgain = false
    // The store reports its own failures, and the next look tries again.
    const next = await this.startDue().catch(() => Infinity)
    this.looking = false
    this.wakeAt(this.lookAgain ? -Infinity : Math.min(next, latest))
  }

  /** Gives the time of the first job that is not due yet, if that is known. */
  private async startDue(): Promise<number> {
    const { jobs, uptime } = this.parts
    const { atOnce = 8, leaseMs = MINUTE_MS } = this.options
    const free = atOnce - this.running.size
    for (const job of free > 0 ? await jobs.earliest(this.kind, free) : []) {
      if (this.stopped || job.due_at > uptime.now()) return job.due_at
      const taken = await jobs.take(job, uptime.now() + leaseMs)
      if (taken) void this.run(taken)
      else this.lookAgain = true
    }
    return Infinity
  }

  private async run(job: JobRow): Promise<void> {
    const { jobs, uptime, log } = this.parts
    const { key, data, attempts } = job
    this.running.add(job)
    let again: number | null
    try {
      again = await this.handler({ key, data, attempts })
    } catch (err) {
      if (!this.stopped) log.warn({ err, job: this.kind }, 'A job failed, and will be tried again')
      again = uptime.now() + backOff(attempts, RETRY_MS)
    }
    const saved = again === null ? jobs.finish(job) : jobs.putOff(job, again, attempts + 1)
    // If that is not saved, the job runs again when its lease ends.
    await saved.catch(() => undefined)
    this.running.delete(job)
    this.expect(-Infinity)
  }
}
