// Reads one file, off the thread that serves the games, and ends.
import { parentPort, workerData } from 'node:worker_threads'
import { Refused } from '../lib/refused.ts'
import { previewOf, type Reading } from './preview.ts'

const { bytes, ...reading } = workerData as Reading & { bytes: Uint8Array }

previewOf(Buffer.from(bytes), reading).then(
  (preview) => parentPort?.postMessage(JSON.stringify(preview)),
  (error: unknown) => {
    if (!(error instanceof Refused)) throw error
    parentPort?.postMessage({ code: error.code, message: error.message })
  },
)
