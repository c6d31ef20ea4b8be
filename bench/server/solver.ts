// Times the solver as each server runs it: in a thread of the built worker.
import { once } from 'node:events'
import { dirname, join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { PRESETS, type RuleSet } from '@tenk/rules'
import type { Solution } from '@tenk/strategy'
import { MAIN } from '../../apps/server/test/support/process.ts'
import { releasedTree } from '../release.ts'
import { alternate } from './load.ts'
import { ratioRow } from './report.ts'

const TARGETS = [
  { name: 'classic', most: 0.7, rounds: 3 },
  { name: 'farkle', most: 0.5, rounds: 2 },
] as const
/** Each solver stops improving a win chance when it is about this close. */
const SAME_WITHIN = 1e-6

async function solveWith(dist: string, rules: RuleSet) {
  const before = process.cpuUsage()
  const worker = new Worker(join(dist, 'worker.js'), { workerData: 'solve', execArgv: [] })
  worker.postMessage([rules, new Float32Array(1)])
  const [{ winChances, expectedTurns }] = (await once(worker, 'message')) as [Solution]
  const { user, system } = process.cpuUsage(before)
  await worker.terminate()
  return { seconds: (user + system) / 1e6, answers: [...winChances, ...expectedTurns] }
}

const areSame = (ours: number[], theirs: number[]) =>
  ours.length === theirs.length &&
  ours.every((answer, at) => Math.abs(answer - (theirs[at] ?? NaN)) < SAME_WITHIN)

export async function solver(): Promise<void> {
  const dists: [string, string] = [dirname(MAIN), join(releasedTree(), 'apps/server/dist')]
  for (const { name, most, rounds } of TARGETS) {
    let first: number[] | undefined
    const figures = await alternate(rounds, dists, async (dist) => {
      const { seconds, answers } = await solveWith(dist, PRESETS[name])
      first ??= answers
      if (!areSame(answers, first))
        throw new Error(`The answers for ${name} are not the release's.`)
      return { seconds }
    })
    const what = `CPU to solve \`${name}\`, against the release, with the same answers`
    ratioRow(what, figures('seconds'), 's', most)
  }
}
