import { constants, setPriority } from 'node:os'
import { workerData as kind } from 'node:worker_threads'
import { worker } from 'workerpool'
import { JOBS } from './jobs.ts'

// Lets moves go first on a busy machine. Only Linux sets this for one thread, not the process.
if (kind !== 'move' && process.platform === 'linux') {
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL)
  } catch {
    // The process was started with a lower priority than that.
  }
}

worker(JOBS)
