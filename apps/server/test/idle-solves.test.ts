import { join } from 'node:path'
import { PRESETS } from '@tenk/rules'
import { expect, onTestFinished, test } from 'vitest'
import { JobThread } from '../src/analysis/job-thread.ts'
import { Solver } from '../src/analysis/solver.ts'
import { MINUTE_MS } from '../src/lib/clock.ts'
import { LIMITS } from '../src/features/limits.ts'
import { createLogger } from '../src/lib/log.ts'
import { TestClock } from './support/app.ts'
import { faultyWorkers } from './support/workers.ts'

test('a solve for the background gives way to one that someone waits for, though it is shorter', async () => {
  const workers = faultyWorkers()
  const threads = [0, 1].map(
    () => new JobThread(join(workers.dist, 'worker.js'), 'solve', 5 * MINUTE_MS),
  )
  onTestFinished(async () => void (await Promise.all(threads.map((thread) => thread.close()))))
  const solved: number[] = []
  const solver = new Solver({
    solutions: { add: async ({ target }) => void solved.push(target) },
    threads,
    clock: new TestClock(),
    log: createLogger('silent'),
    limits: LIMITS,
  })
  const [background, awaited] = [1000, 1500].map((target) => ({ ...PRESETS.tenk, target }))

  solver.askWhenIdle(background)
  solver.ask(awaited)
  solver.askWhenIdle(background)
  expect(solver.queued).toBe(1)
  await expect.poll(() => solved).toEqual([1500])
  solver.askWhenIdle(background)
  await expect.poll(() => solved).toEqual([1500, 1000])
})
