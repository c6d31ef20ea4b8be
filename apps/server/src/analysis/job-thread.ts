import { Worker } from 'node:worker_threads'
import { MINUTE_MS } from '../lib/clock.ts'
import type { Jobs } from './jobs.ts'

/** An idle thread ends, and gives its memory back. */
const IDLE_MS = MINUTE_MS

export class Interrupted extends Error {
  override message = 'The job gave way to another, or the server is stopping.'
}

interface Job<Kind extends keyof Jobs> {
  input: Parameters<Jobs[Kind]>
  resolve: (result: ReturnType<Jobs[Kind]>) => void
  reject: (error: unknown) => void
}

/**
 * A worker thread that does one kind of job, in order. It starts when it is first needed. If it
 * fails, exits or hangs, the job in hand is rejected, and a new thread does those that wait.
 */
export class JobThread<Kind extends keyof Jobs> {
  private closed = false
  private worker: Worker | null = null
  /** Runs out when the job in hand has hung, or when the thread has been idle for long. */
  private timer: NodeJS.Timeout | undefined
  /** The first is in hand. */
  private readonly jobs: Job<Kind>[] = []

  constructor(
    private readonly script: string,
    private readonly kind: Kind,
    private readonly jobMs: number,
  ) {}

  get queued(): number {
    return this.jobs.length
  }

  run(...input: Parameters<Jobs[Kind]>): Promise<ReturnType<Jobs[Kind]>> {
    return new Promise((resolve, reject) => {
      if (this.closed) throw new Interrupted()
      if (this.jobs.push({ input, resolve, reject }) === 1) this.startNext()
    })
  }

  /** Rejects the job in hand. */
  interrupt(): void {
    this.replace(new Interrupted())
  }

  async close(): Promise<void> {
    this.closed = true
    for (const { reject } of this.jobs.splice(0)) reject(new Interrupted())
    await this.endWorker()
  }

  private startNext(): void {
    const [job] = this.jobs
    const hung = () =>
      this.replace(new Error(`The ${this.kind} thread gave no answer in ${this.jobMs} ms.`))
    clearTimeout(this.timer)
    this.timer = (
      job ? setTimeout(hung, this.jobMs) : setTimeout(() => void this.endWorker(), IDLE_MS)
    ).unref()
    if (job) (this.worker ??= this.startWorker()).postMessage(job.input)
  }

  private startWorker(): Worker {
    const worker = new Worker(this.script, { workerData: this.kind, execArgv: [] })
    const fail = (error: unknown) => this.worker === worker && this.replace(error)
    return worker
      .on('message', (result: ReturnType<Jobs[Kind]>) => {
        if (this.worker !== worker) return
        this.jobs.shift()?.resolve(result)
        this.startNext()
      })
      .on('error', fail)
      .on('exit', (code) => fail(new Error(`The ${this.kind} thread exited with code ${code}.`)))
  }

  private replace(reason: unknown): void {
    void this.endWorker()
    this.jobs.shift()?.reject(reason)
    this.startNext()
  }

  private async endWorker(): Promise<void> {
    const { worker } = this
    this.worker = null
    clearTimeout(this.timer)
    await worker?.terminate()
  }
}
