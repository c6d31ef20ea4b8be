import type { RuleSet } from '@tenk/rules'
import { solutionKey } from '@tenk/strategy'
import { MINUTE_MS, SECOND_MS, type Cancel, type Clock } from '../lib/clock.ts'
import type { Logger } from '../lib/log.ts'
import { Interrupted, type JobThread } from './job-thread.ts'
import { PRESET_KEYS, type Solutions } from './solutions.ts'

/** Someone who was told to ask again counts as waiting for this long. */
const ASKED_MS = 2 * MINUTE_MS
/** A solve under way outlives its game by this long, for a reload or for the game's review. */
const RELEASED_MS = 30 * SECOND_MS
const RETRY_MS = MINUTE_MS

/** In no unit: it only says which of two solves is shorter. */
const costOf = ({ target, dice, finalRound }: RuleSet) =>
  target ** 3 * (dice === 6 ? 2 : 1) * (finalRound ? 2 : 1)

interface Solve {
  key: string
  rules: RuleSet
  cost: number
  /** How many games in play wait for it. */
  games: number
  // These three are times of `Clock.elapsed`.
  askedUntil: number
  releasedUntil: number
  notBefore: number
  thread: JobThread<'solve'> | null
}

interface SolverOptions {
  solutions: Solutions
  /** One solve runs at a time. The other threads are for shorter ones that come meanwhile. */
  threads: JobThread<'solve'>[]
  clock: Clock
  log: Logger
  /** How many rule sets may wait that were only asked about. */
  solvesQueued: number
}

/** Solves the rule sets that someone waits for, the shortest first. */
export class Solver {
  private readonly solves = new Map<string, Solve>()
  private stopped = false

  constructor(private readonly options: SolverOptions) {}

  get queued(): number {
    return this.solves.size
  }

  /** Has these rules solved until the returned function is called. */
  hold(rules: RuleSet): Cancel {
    const solve = this.solveOf(rules)
    solve.games++
    this.schedule()
    return () => {
      solve.games--
      solve.releasedUntil = this.options.clock.elapsed() + RELEASED_MS
      this.schedule()
    }
  }

  /** Has these rules solved for as long as someone keeps asking. False if too many others wait. */
  ask(rules: RuleSet): boolean {
    const key = solutionKey(rules)
    if (!this.solves.has(key) && !PRESET_KEYS.includes(key)) {
      const waiting = [...this.solves.values()].filter(
        ({ games, thread }) => games === 0 && !thread,
      )
      if (waiting.length >= this.options.solvesQueued) return false
    }
    this.solveOf(rules).askedUntil = this.options.clock.elapsed() + ASKED_MS
    this.schedule()
    return true
  }

  /** Drops what nobody waits for, and starts what is next. Call every few seconds too. */
  schedule(): void {
    const now = this.options.clock.elapsed()
    const running: Solve[] = []
    let next: Solve | undefined
    for (const solve of this.solves.values()) {
      const { games, askedUntil, releasedUntil, thread } = solve
      if (games === 0 && askedUntil <= now && (!thread || releasedUntil <= now)) this.drop(solve)
      else if (thread) running.push(solve)
      else if (solve.notBefore <= now && solve.cost < (next?.cost ?? Infinity)) next = solve
    }
    if (!next || this.stopped) return
    // One that only outlives its game makes way for any other.
    const unwanted = running.find(({ games, askedUntil }) => games === 0 && askedUntil <= now)
    if (unwanted) {
      this.drop(unwanted)
      return this.schedule()
    }
    const [shortest] = running.sort((a, b) => a.cost - b.cost)
    if (shortest && shortest.cost <= next.cost) return
    const free = this.options.threads.find((each) => running.every(({ thread }) => thread !== each))
    // Of those under way, the shortest has the least to lose by starting again.
    const thread = free ?? (shortest && this.interrupt(shortest))
    if (thread) void this.run(next, thread)
  }

  stop(): void {
    this.stopped = true
  }

  private solveOf(rules: RuleSet): Solve {
    const key = solutionKey(rules)
    const times = { askedUntil: -Infinity, releasedUntil: -Infinity, notBefore: -Infinity }
    const solve = this.solves.get(key) ?? {
      key,
      rules,
      cost: costOf(rules),
      games: 0,
      thread: null,
      ...times,
    }
    this.solves.set(key, solve)
    return solve
  }

  private interrupt(solve: Solve): JobThread<'solve'> | null {
    const { thread } = solve
    solve.thread = null
    thread?.interrupt()
    return thread
  }

  private drop(solve: Solve): void {
    this.interrupt(solve)
    this.solves.delete(solve.key)
  }

  private async run(solve: Solve, thread: JobThread<'solve'>): Promise<void> {
    const { solutions, clock, log } = this.options
    const began = clock.elapsed()
    solve.thread = thread
    try {
      const solution = await thread.run(solve.rules)
      this.solves.delete(solve.key)
      log.info({ rules: solve.key, ms: Math.round(clock.elapsed() - began) }, 'Rule set solved')
      solutions.add(solve.rules, solution).catch((err: unknown) => {
        log.error({ err, rules: solve.key }, 'A solution could not be stored')
      })
    } catch (err) {
      if (err instanceof Interrupted) return
      log.error({ err, rules: solve.key }, 'A rule set could not be solved')
      solve.notBefore = clock.elapsed() + RETRY_MS
    }
    solve.thread = null
    this.schedule()
  }
}
