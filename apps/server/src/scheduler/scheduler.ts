import type { Clock } from '../lib/clock.ts'
import type { Logger } from '../lib/log.ts'
import { dropJob, JobStore, setJob, wakeJobs } from '../store/jobs.ts'
import type { Store } from '../store/store.ts'
import type { Effect } from '../store/tables.ts'
import { afterCommit } from '../store/transaction.ts'
import { JobRunner, type Handler, type JobOptions } from './job-runner.ts'
import type { Uptime } from './uptime.ts'

/**
 * Does what falls due with nobody connected. A job outlives a crash and is taken by one server at a
 * time, but it may run again after a crash, so it must be safe to run twice.
 */
export class Scheduler {
  private readonly runners = new Map<string, JobRunner>()
  private readonly jobs: JobStore

  constructor(
    store: Store,
    private readonly clock: Clock,
    private readonly uptime: Uptime,
    private readonly log: Logger,
  ) {
    this.jobs = store.part(JobStore)
  }

  /** Call before `start`. A handler that throws is tried again, with a growing pause. */
  handle(kind: string, handler: Handler, options: JobOptions = {}): void {
    const { jobs, clock, uptime, log } = this
    this.runners.set(kind, new JobRunner(kind, handler, options, { jobs, clock, uptime, log }))
  }

  /** The running time, which jobs go by. */
  now(): number {
    return this.uptime.now()
  }

  /** Sets a job for a running time, in place of any with this kind and key, even one that is running. */
  set(kind: string, key: string, dueAt: number, data = ''): Effect {
    return async (transaction) => {
      await setJob(kind, key, dueAt, data)(transaction)
      afterCommit(transaction, () => this.runners.get(kind)?.expect(dueAt))
    }
  }

  /** Has the jobs whose keys begin so run at once. */
  wake(kind: string, prefix: string): Effect {
    return async (transaction) => {
      if (await wakeJobs(transaction, kind, prefix))
        afterCommit(transaction, () => this.runners.get(kind)?.expect(0))
    }
  }

  drop(kind: string, key: string): Effect {
    return dropJob(kind, key)
  }

  /** With `alone`, no other server shares the store, so the jobs that were cut off run at once. */
  async start(alone: boolean): Promise<void> {
    if (alone) await this.jobs.freeAll(this.now()).catch(() => undefined)
    for (const runner of this.runners.values()) runner.start()
  }

  async stop(): Promise<void> {
    await Promise.all(Array.from(this.runners.values(), (runner) => runner.stop()))
  }
}
