import { constants, setPriority } from 'node:os'
import { parentPort, workerData } from 'node:worker_threads'
import { JOBS, type Jobs } from './jobs.ts'

const kind = workerData as keyof Jobs
const job = JOBS[kind] as (...input: unknown[]) => unknown

// Lets moves go first on a busy machine. Only Linux sets this for one thread, not the process.
if (kind !== 'move' && process.platform === 'linux') {
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL)
  } catch {
    // The process was started with a lower priority than that.
  }
}

parentPort?.on('message', (input: unknown[]) => parentPort?.postMessage(job(...input)))
