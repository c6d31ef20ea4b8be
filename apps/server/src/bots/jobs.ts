import { Worker } from 'node:worker_threads'
import type { Review } from '@tenk/protocol'
import type { GameRecord, RuleSet } from '@tenk/rules'
import type { Solution } from '@tenk/strategy'

/** Work that is too long for the thread that serves the games. */
export interface Jobs {
  solve: { input: RuleSet; output: Solution }
  review: { input: { record: GameRecord; solution: Solution | null }; output: Review }
}

export type Job = { [Kind in keyof Jobs]: { kind: Kind; input: Jobs[Kind]['input'] } }[keyof Jobs]

/** Runs each job in a thread of its own, whose memory goes back to the system when it is done. */
export class Workshop {
  private readonly workers = new Set<Worker>()
  closed = false

  constructor(private readonly script: string) {}

  run<Kind extends keyof Jobs>(kind: Kind, input: Jobs[Kind]['input']) {
    return new Promise<Jobs[Kind]['output']>((resolve, reject) => {
      if (this.closed) return reject(new Error('The server is stopping.'))
      const worker = new Worker(this.script, { workerData: { kind, input }, execArgv: [] })
      this.workers.add(worker)
      worker.once('message', resolve).once('error', reject)
      worker.once('exit', () => {
        this.workers.delete(worker)
        reject(new Error('The worker thread ended without a result.'))
      })
    })
  }

  async close(): Promise<void> {
    this.closed = true
    await Promise.all([...this.workers].map((worker) => worker.terminate()))
  }
}
