import { PRESETS, type RuleSet } from '@tenk/rules'
import { expect, test } from 'vitest'
import { Interrupted } from '../src/analysis/job-thread.ts'
import { Solver } from '../src/analysis/solver.ts'
import { LIMITS } from '../src/features/limits.ts'
import { createLogger } from '../src/lib/log.ts'
import { TestClock } from './support/app.ts'

const to = (target: number): RuleSet => ({ ...PRESETS.tenk, target })

/** Stands for a worker, on which a solve takes one tick for each 1,000 points of its target. */
class Thread {
  job: { left: number; resolve: (none: null) => void; reject: (why: Error) => void } | null = null

  run({ target }: RuleSet) {
    expect(this.job).toBeNull()
    return new Promise((resolve, reject) => (this.job = { left: target, resolve, reject }))
  }

  interrupt() {
    this.job?.reject(new Interrupted())
    this.job = null
  }

  tick() {
    if (!this.job || (this.job.left -= 1000) > 0) return
    this.job.resolve(null)
    this.job = null
  }
}

function rig() {
  const threads = [new Thread(), new Thread()]
  const solved: number[] = []
  const solver = new Solver({
    solutions: { add: async ({ target }) => void solved.push(target) },
    threads,
    clock: new TestClock(),
    log: createLogger('silent'),
    limits: LIMITS,
  })
  async function tick() {
    for (const thread of threads) thread.tick()
    await new Promise(setImmediate)
  }
  return { solver, solved, tick }
}

test.each(['hold', 'ask'] as const)(
  'a long solve gets its turn while three tables keep restarting under cheap new rules: %s',
  async (how) => {
    const { solver, solved, tick } = rig()
    let made = 0
    const cheap = () => solver.hold({ ...to(1000 + 50 * (made % 40)), opening: 50 * (made++ % 7) })
    const tables = [cheap(), cheap(), cheap()]
    solver[how](to(9000))
    for (let ticks = 0; ticks < 20; ticks++) {
      for (const [at, release] of tables.entries()) {
        tables[at] = cheap()
        release()
      }
      await tick()
    }
    expect(solved).toContain(9000)
  },
)

test('a short solve does not wait for a long one, nor a game for a question', async () => {
  const { solver, solved, tick } = rig()
  solver.ask(to(12_000))
  solver.ask(to(1000))
  await tick()
  expect(solved).toEqual([1000])
  solver.ask(to(11_000))
  solver.hold(to(13_000))
  for (let ticks = 0; ticks < 13; ticks++) await tick()
  expect(solved).toEqual([1000, 12_000, 13_000])
})

test('one address cannot fill the queue of rule sets, or push another’s out', async () => {
  const { solver, solved, tick } = rig()
  const askMany = (from: number) =>
    Array.from({ length: 20 }, (_, n) => solver.ask(to(from - 50 * n), 'one'))
  askMany(3000)
  expect(solver.ask(to(9000), 'other')).toBe(0)
  askMany(2000)
  expect(solver.queued).toBeLessThanOrEqual(LIMITS.solvesQueuedPerAddress + 3)
  for (let ticks = 0; ticks < 25; ticks++) await tick()
  expect(solved).toContain(9000)
})
