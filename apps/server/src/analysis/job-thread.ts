import { pool, type Pool } from 'workerpool'
import { MINUTE_MS } from '../lib/clock.ts'
import type { Jobs } from './jobs.ts'

/** An idle thread ends, and gives its memory back. */
const IDLE_MS = MINUTE_MS

export class Interrupted extends Error {
  override message = 'The job gave way to another, or the server is stopping.'
}

/**
 * A worker thread that does one kind of job, in order. It starts when it is first needed. If it
 * fails, exits or hangs, the job in hand is rejected, and a new thread does those that wait.
 */
export class JobThread<Kind extends keyof Jobs> {
  /** The job in hand, and those that wait. */
  queued = 0
  private closed = false
  private pool: Pool | null = null
  private idle: NodeJS.Timeout | undefined

  constructor(
    private readonly script: string,
    private readonly kind: Kind,
    private readonly jobMs: number,
  ) {}

  async run(...input: Parameters<Jobs[Kind]>): Promise<ReturnType<Jobs[Kind]>> {
    if (this.closed) throw new Interrupted()
    const used = (this.pool ??= pool(this.script, {
      maxWorkers: 1,
      workerThreadOpts: { workerData: this.kind, execArgv: [] },
      // A job has nothing to tidy up, so its thread is ended at once.
      workerTerminateTimeout: 1,
    }))
    clearTimeout(this.idle)
    this.queued++
    try {
      return (await used.exec(this.kind, input).timeout(this.jobMs)) as ReturnType<Jobs[Kind]>
    } catch (error) {
      throw used === this.pool ? error : new Interrupted()
    } finally {
      if (--this.queued === 0) this.idle = setTimeout(() => void this.interrupt(), IDLE_MS).unref()
    }
  }

  /** Ends the thread, and rejects its jobs. Never rejects itself. */
  async interrupt(): Promise<void> {
    const ended = this.pool
    this.pool = null
    await ended?.terminate(true).catch(() => undefined)
  }

  close(): Promise<void> {
    this.closed = true
    return this.interrupt()
  }
}
