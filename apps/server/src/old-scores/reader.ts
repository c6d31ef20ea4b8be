import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { Refusal } from '@tenk/protocol'
import { codeOf } from '../lib/failure.ts'
import { Refused } from '../lib/refused.ts'
import type { Reading } from './preview.ts'

interface Bounds {
  filesQueued: number
  fileMs: number
  fileHeapBytes: number
}

/** Reads files one at a time, each in a thread of its own, which a file that needs too much ends. */
export class FileReader {
  private queued = 0
  private turn: Promise<unknown> = Promise.resolve()

  /** `script` is the built worker.ts. */
  constructor(
    private readonly script: string,
    private readonly bounds: Bounds,
  ) {}

  /** Gives the preview as JSON, since a long one takes time even to copy. */
  async preview(bytes: Uint8Array, reading: Reading): Promise<string> {
    if (this.queued >= this.bounds.filesQueued) throw new Refused('rate_limited')
    this.queued++
    const read = this.turn.then(() => this.read(bytes, reading))
    this.turn = Promise.allSettled([read]).then(() => this.queued--)
    return read
  }

  private async read(bytes: Uint8Array, reading: Reading): Promise<string> {
    const { fileMs, fileHeapBytes } = this.bounds
    const worker = new Worker(this.script, {
      workerData: { bytes, ...reading },
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: fileHeapBytes / 1e6 },
    })
    try {
      const signal = AbortSignal.timeout(fileMs)
      const [answer] = (await once(worker, 'message', { signal })) as [string | Refusal]
      if (typeof answer === 'string') return answer
      throw new Refused(answer.code, answer.message)
    } catch (error) {
      if (!['ERR_WORKER_OUT_OF_MEMORY', 'ABORT_ERR'].includes(String(codeOf(error)))) throw error
      throw new Refused('too_large', 'This file has too many cells to be read.')
    } finally {
      void worker.terminate()
    }
  }
}
