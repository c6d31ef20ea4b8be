import type { RuleSet } from '@tenk/rules'
import { solutionKey, solveCost } from '@tenk/strategy'
import { MINUTE_MS, type Cancel, type Clock } from '../lib/clock.ts'
import type { Limits } from '../lib/limits.ts'
import type { Logger } from '../lib/log.ts'
import { Interrupted, type JobThread } from './job-thread.ts'
import { PRESET_KEYS, type Solutions } from './solutions.ts'

/** Someone who was told to ask again counts as waiting for this long. */
const ASKED_MS = 2 * MINUTE_MS
/** A solve under way outlives its game by this long, for a look at another app or for the review. */
const RELEASED_MS = 2 * MINUTE_MS
const RETRY_MS = MINUTE_MS

interface Solve {
  key: string
  rules: RuleSet
  cost: number
  /** How many tables wait for it. */
  games: number
  /** The address that first asked about it. */
  asker?: string
  /** It is solved while nobody waits for any other. */
  whenIdle: boolean
  // These three are times of `Clock.elapsed`.
  askedUntil: number
  releasedUntil: number
  notBefore: number
  thread: JobThread<'solve'> | null
  /** One number from 0 to 1, which the thread writes as it goes. */
  progress: Float32Array
}

interface SolverOptions {
  solutions: Solutions
  /** Two: for the oldest solve, and for one that should not have to wait for it. */
  threads: JobThread<'solve'>[]
  clock: Clock
  log: Logger
  /** How many rule sets may wait that were only asked about. */
  limits: Pick<Limits, 'solvesQueued' | 'solvesQueuedPerAddress'>
}

/**
 * Which to solve now, of these in the order in which they came. The oldest always runs, so each gets
 * its turn whatever comes after it. Beside it runs a game's, if the oldest is only a question, or
 * else the shortest, if that is shorter.
 */
function chooseFrom([oldest, ...later]: Solve[]): Solve[] {
  if (!oldest) return []
  later.sort((a, b) => a.cost - b.cost)
  const forGame = oldest.games > 0 ? undefined : later.find(({ games }) => games > 0)
  const beside = forGame ?? later.find(({ cost }) => cost < oldest.cost)
  return beside ? [oldest, beside] : [oldest]
}

/** Solves the rule sets that someone waits for. */
export class Solver {
  /** In the order in which they came. */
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

  /** Has these rules solved for as long as someone keeps asking. Gives how much is done, or null if too many others wait. */
  ask(rules: RuleSet, asker?: string): number | null {
    const key = solutionKey(rules)
    if (!this.solves.has(key) && !PRESET_KEYS.includes(key) && !this.makeWayFor(rules, asker))
      return null
    const solve = this.solveOf(rules)
    solve.asker ??= asker
    solve.askedUntil = this.options.clock.elapsed() + ASKED_MS
    this.schedule()
    return solve.thread ? Math.floor(100 * (solve.progress[0] ?? 0)) / 100 : 0
  }

  /** Has these rules solved if there is nothing else to solve. It gives way to anyone who waits. */
  askWhenIdle(rules: RuleSet): void {
    if (this.solves.size > 0 && !this.solves.has(solutionKey(rules))) return
    this.solveOf(rules).whenIdle = true
    this.schedule()
  }

  /** Drops what nobody waits for, and starts what is next. Call every few seconds too. */
  schedule(): void {
    const now = this.options.clock.elapsed()
    const isAwaited = ({ games, askedUntil }: Solve) => games > 0 || now < askedUntil
    const solves = [...this.solves.values()]
    const isIdle = !solves.some(isAwaited)
    const isWanted = (solve: Solve) => isAwaited(solve) || (isIdle && solve.whenIdle)
    const waiting = solves.filter((it) => !it.thread && isWanted(it) && it.notBefore <= now)
    for (const solve of solves) {
      // One that is under way outlives its game for a little, unless another waits.
      const lingers = solve.thread && now < solve.releasedUntil && waiting.length === 0
      if (!isWanted(solve) && !lingers) this.drop(solve)
    }
    if (this.stopped) return

    const chosen = chooseFrom(solves.filter((it) => isWanted(it) && it.notBefore <= now))
    for (const solve of chosen.filter(({ thread }) => !thread)) {
      const running = solves.filter(({ thread }) => thread)
      const free = this.options.threads.find((it) => running.every(({ thread }) => thread !== it))
      const passedOver = running.find((it) => !chosen.includes(it))
      const thread = free ?? (passedOver && this.interrupt(passedOver))
      if (thread) void this.run(solve, thread)
    }
  }

  stop(): void {
    this.stopped = true
  }

  /**
   * Whether these rules can have a place in the queue, which the longest there gives up for a shorter.
   * An address that has its share of places can only exchange its own.
   */
  private makeWayFor(rules: RuleSet, asker: string | undefined): boolean {
    const waiting = [...this.solves.values()].filter(({ games, thread }) => games === 0 && !thread)
    const own = waiting.filter((it) => it.asker === asker)
    const hasShare = own.length >= this.options.limits.solvesQueuedPerAddress
    if (!hasShare && waiting.length < this.options.limits.solvesQueued) return true
    const [longest] = (hasShare ? own : waiting).sort((a, b) => b.cost - a.cost)
    if (!longest || longest.cost <= solveCost(rules)) return false
    this.drop(longest)
    return true
  }

  private solveOf(rules: RuleSet): Solve {
    const key = solutionKey(rules)
    const times = { askedUntil: -Infinity, releasedUntil: -Infinity, notBefore: -Infinity }
    const solve = this.solves.get(key) ?? {
      key,
      rules,
      cost: solveCost(rules),
      games: 0,
      whenIdle: false,
      thread: null,
      progress: new Float32Array(new SharedArrayBuffer(Float32Array.BYTES_PER_ELEMENT)),
      ...times,
    }
    this.solves.set(key, solve)
    return solve
  }

  private interrupt(solve: Solve): JobThread<'solve'> | null {
    const { thread } = solve
    solve.thread = null
    void thread?.interrupt()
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
    solve.progress.fill(0)
    try {
      const solution = await thread.run(solve.rules, solve.progress)
      this.solves.delete(solve.key)
      log.info(
        { rules: solve.key, ms: Math.round(clock.elapsed() - began) },
        solution ? 'Rule set solved' : 'Rule set cannot be solved, so the estimate stays',
      )
      solutions.add(solve.rules, solution).catch((err: unknown) => {
        log.error({ err, rules: solve.key }, 'A solution could not be stored')
      })
    } catch (err) {
      if (err instanceof Interrupted) return
      log.error({ err, rules: solve.key }, 'A rule set could not be solved')
      solve.notBefore = clock.elapsed() + RETRY_MS
      // It has had its turn, and goes to the back.
      if (this.solves.delete(solve.key)) this.solves.set(solve.key, solve)
    }
    solve.thread = null
    this.schedule()
  }
}
