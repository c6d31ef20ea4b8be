import { constants, setPriority } from 'node:os'
import { parentPort, workerData } from 'node:worker_threads'
import { reviewGame, solve } from '@tenk/strategy'
import type { Job } from './jobs.ts'

// Lets moves go first on a busy machine. Only Linux sets this for one thread, not the process.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL)

const job = workerData as Job
parentPort?.postMessage(
  job.kind === 'solve' ? solve(job.input) : reviewGame(job.input.record, job.input.solution),
)
