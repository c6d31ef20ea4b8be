import { PRESETS, type RuleSet } from '@tenk/rules'
import { decodeSolution, encodeSolution, solutionKey, type Solution } from '@tenk/strategy'
import type { Clock } from '../lib/clock.ts'
import type { Logger } from '../lib/log.ts'
import type { SolutionShelf } from '../store/solutions.ts'
import { Interrupted, type JobThread } from './job-thread.ts'

/** Besides the presets. The largest solution takes 1.3 MB. */
const SOLUTIONS_IN_MEMORY = 32

export const PRESET_KEYS = Object.values(PRESETS).map(solutionKey)

/** Games in play are solved before rule sets that were only asked about. */
type Need = 'game' | 'advice'

interface SolverOptions {
  shelf: SolutionShelf
  thread: JobThread<'solve'>
  clock: Clock
  log: Logger
  /** How many rule sets may wait, of each need. */
  solvesQueued: number
}

/** Solves rule sets one at a time. Nobody waits for it: until a solution is ready, there is none. */
export class Solver {
  private readonly ready = new Map<string, Solution>()
  /** What is still to be solved, the one in hand included. */
  private readonly queue = new Map<string, { rules: RuleSet; need: Need }>()
  private readonly lookups = new Map<string, Promise<void>>()
  private solving: string | null = null

  constructor(private readonly options: SolverOptions) {}

  get queued(): number {
    return this.queue.size
  }

  /** The solution if it is at hand; if not, it is sent for. */
  peek(rules: RuleSet): Solution | null {
    const solution = this.recall(solutionKey(rules))
    if (!solution) void this.find(rules, 'game')
    return solution ?? null
  }

  /** The solution from memory or the store; or else whether it got a place in the queue. */
  async find(rules: RuleSet, need: Need): Promise<Solution | 'solving' | 'queue_full'> {
    const key = solutionKey(rules)
    if (!this.ready.has(key) && !this.queue.has(key)) {
      const lookup =
        this.lookups.get(key) ?? this.lookUp(key, rules).finally(() => this.lookups.delete(key))
      this.lookups.set(key, lookup)
      await lookup
    }
    return this.recall(key) ?? this.enqueue(key, rules, need)
  }

  private recall(key: string): Solution | undefined {
    const solution = this.ready.get(key)
    if (solution) this.keep(key, solution)
    return solution
  }

  private keep(key: string, solution: Solution): void {
    this.ready.delete(key)
    this.ready.set(key, solution)
    const others = [...this.ready.keys()].filter((each) => !PRESET_KEYS.includes(each))
    for (const old of others.slice(0, -SOLUTIONS_IN_MEMORY)) this.ready.delete(old)
  }

  private async lookUp(key: string, rules: RuleSet): Promise<void> {
    const { shelf, clock } = this.options
    // A store that fails, or bytes that make no sense, only mean solving again.
    const bytes = await shelf.read(key, clock.now()).catch(() => null)
    const solution = bytes && decodeSolution(rules, bytes)
    if (solution) this.keep(key, solution)
  }

  private enqueue(key: string, rules: RuleSet, need: Need): 'solving' | 'queue_full' {
    const known = this.queue.get(key)
    if (known?.need === 'game' || known?.need === need) return 'solving'
    const alike = [...this.queue].filter(([each, it]) => it.need === need && each !== this.solving)
    if (alike.length >= this.options.solvesQueued && !PRESET_KEYS.includes(key)) {
      return known ? 'solving' : 'queue_full'
    }
    this.queue.set(key, { rules, need })
    if (this.solving === null) void this.solveAll()
    // An odd rule set can take minutes, which a game should not wait for on a mere question's account.
    else if (this.next()?.[0] !== this.solving) this.options.thread.interrupt()
    return 'solving'
  }

  private next() {
    const queue = [...this.queue]
    const games = queue.filter(([, { need }]) => need === 'game')
    const urgent = games.length > 0 ? games : queue
    return urgent.find(([key]) => key === this.solving) ?? urgent[0]
  }

  private async solveAll(): Promise<void> {
    const { shelf, thread, clock, log } = this.options
    for (let next = this.next(); next && !thread.closed; next = this.next()) {
      const [key, { rules }] = next
      const began = clock.now()
      this.solving = key
      try {
        const solution = await thread.run(rules)
        this.keep(key, solution)
        log.info({ rules: key, ms: clock.now() - began }, 'Rule set solved')
        await shelf.write(key, encodeSolution(solution), clock.now())
      } catch (err) {
        if (err instanceof Interrupted) continue
        log.error({ err, rules: key }, 'A solution could not be made or kept')
      }
      this.queue.delete(key)
    }
    this.solving = null
  }
}
