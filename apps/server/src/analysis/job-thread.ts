import { Worker } from 'node:worker_threads'
import { MINUTE_MS } from '../lib/clock.ts'
import type { Jobs } from './jobs.ts'

/** An idle thread ends, and gives its memory back. */
const IDLE_MS = MINUTE_MS

export class Interrupted extends Error {
  override message = 'The job gave way to another, or the server is stopping.'
}

interface Pending<Result> {
  resolve: (result: Result) => void
  reject: (error: unknown) => void
}

/** A worker thread that does one kind of job, in order. It starts when it is first needed. */
export class JobThread<Kind extends keyof Jobs> {
  closed = false
  private worker: Worker | null = null
  private idle: NodeJS.Timeout | undefined
  private readonly pending: Pending<ReturnType<Jobs[Kind]>>[] = []

  constructor(
    private readonly script: string,
    private readonly kind: Kind,
  ) {}

  get queued(): number {
    return this.pending.length
  }

  run(...input: Parameters<Jobs[Kind]>): Promise<ReturnType<Jobs[Kind]>> {
    return new Promise((resolve, reject) => {
      if (this.closed) throw new Interrupted()
      clearTimeout(this.idle)
      this.worker ??= this.start()
      this.worker.postMessage(input)
      this.pending.push({ resolve, reject })
    })
  }

  /** Rejects the jobs in hand. The next one starts a new thread. */
  interrupt(): void {
    void this.end(new Interrupted())
  }

  async close(): Promise<void> {
    this.closed = true
    await this.end(new Interrupted())
  }

  private start(): Worker {
    const worker = new Worker(this.script, { workerData: this.kind, execArgv: [] })
    worker.on('message', (result: ReturnType<Jobs[Kind]>) => {
      this.pending.shift()?.resolve(result)
      if (this.queued === 0) this.idle = setTimeout(() => void this.end(null), IDLE_MS).unref()
    })
    return worker.on('error', (error) => void this.end(error))
  }

  private async end(reason: unknown): Promise<void> {
    const { worker } = this
    this.worker = null
    clearTimeout(this.idle)
    for (const { reject } of this.pending.splice(0)) reject(reason)
    await worker?.removeAllListeners('message').terminate()
  }
}
