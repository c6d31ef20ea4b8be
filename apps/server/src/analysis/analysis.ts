import type { Advice, Puzzle } from '@tenk/protocol'
import {
  DAILY_RULES,
  resolveRules,
  stillPlaying,
  type BotLevel,
  type Game,
  type RuleSet,
} from '@tenk/rules'
import { needsSolution, type MoveSpan, type PlayerFigures } from '@tenk/strategy'
import { LRUCache } from 'lru-cache'
import { repeat, SECOND_MS, type Cancel, type Clock } from '../lib/clock.ts'
import type { Limits } from '../lib/limits.ts'
import type { Logger } from '../lib/log.ts'
import type { Store } from '../store/store.ts'
import { Batches } from './batches.ts'
import { JobThread } from './job-thread.ts'
import type { BotTurn, Jobs } from './jobs.ts'
import { Solutions, type Solved } from './solutions.ts'
import { Solver } from './solver.ts'

export type BotMove = ReturnType<Jobs['move']>[number]

const NO_SOLUTION: Solved = { solution: null }
/** So few that a batch is done in the time allowed, even if each move is the first under its rules. */
const MOVES_PER_BATCH = 32

interface AnalysisOptions {
  /** The built worker.ts. */
  script: string
  store: Store
  clock: Clock
  limits: Limits
  log: Logger
}

/** A solve that is still to come, and how much of it is done, from 0 to 1. */
export interface Solving {
  progress: number
}

/** A finished game, with its record as JSON. */
interface Finished {
  id: string
  rules: RuleSet
  /** The fewest that were in the game at any move. */
  players: number
  record: Buffer[]
}

/** Bots' moves, advice, reviews and puzzles. Each has a thread of its own, so none can hold up another. */
export class Analysis {
  private readonly threads: { [Kind in Exclude<keyof Jobs, 'solve'>]: JobThread<Kind> }
  private readonly moves: Batches<BotTurn, BotMove>
  private readonly solveThreads: JobThread<'solve'>[]
  private readonly solutions: Solutions
  private readonly solver: Solver
  private readonly limits: Limits
  private readonly stopScheduling: Cancel
  /** As JSON, by game. A review knows players by their places only, so it holds no name to erase. */
  private readonly reviews: LRUCache<string, Buffer>
  private readonly reviewing = new Map<string, Promise<Buffer>>()

  constructor({ script, store, clock, limits, log }: AnalysisOptions) {
    const thread = <Kind extends keyof Jobs>(kind: Kind, jobMs: number) =>
      new JobThread(script, kind, jobMs)
    const { move, advise, review, solve } = limits.jobMs
    this.limits = limits
    this.threads = {
      move: thread('move', move),
      advise: thread('advise', advise),
      puzzle: thread('puzzle', advise),
      daily: thread('daily', advise),
      review: thread('review', review),
      figures: thread('figures', review),
    }
    this.moves = new Batches((turns) => this.threads.move.run(turns), MOVES_PER_BATCH)
    this.solveThreads = [thread('solve', solve), thread('solve', solve)]
    this.solutions = new Solutions(store, limits.solutionsStored, clock)
    const { solutions, solveThreads: threads } = this
    this.solver = new Solver({ solutions, threads, clock, log, limits })
    this.stopScheduling = repeat(clock, 5 * SECOND_MS, () => this.solver.schedule())
    this.reviews = new LRUCache({
      maxSize: limits.reviewBytesInMemory,
      sizeCalculation: (json) => json.length,
    })
  }

  get solvesQueued(): number {
    return this.solver.queued
  }

  /** Has a table's rules solved until the returned function is called. */
  prepareFor(rules: RuleSet): Cancel {
    const held = this.solutions
      .find(rules)
      .then((found) => (found ? null : this.solver.hold(rules)))
    return () => void held.then((release) => release?.())
  }

  /** No game waits for a solution: until there is one, a bot plays by the estimate. */
  chooseMove(level: BotLevel, rules: RuleSet, game: Game): Promise<BotMove> {
    const exact = level === 'perfect' && needsSolution(stillPlaying(game).length)
    const solved = exact ? this.solutions.inMemory(rules) : NO_SOLUTION
    if (!solved) void this.solutions.find(rules)
    return this.moves.run([level, rules, game, solved?.solution ?? null])
  }

  /** While `solving`, the advice is an estimate, and exact advice is on its way. */
  async advise(
    position: Parameters<Jobs['advise']>[0],
    asker: string,
  ): Promise<{ advice: Advice; solving?: Solving } | 'queue_full'> {
    const found = await this.solutionFor(position.rules, position.scores.length, asker)
    const thread = this.threads.advise
    if (found === 'queue_full' || thread.queued >= this.limits.adviceQueued) return 'queue_full'
    if ('solution' in found) return { advice: await thread.run(position, found.solution) }
    return { advice: await thread.run(position, null), solving: found }
  }

  /** The review as JSON. It is made once for all who ask while it stays in memory. */
  async review(
    { id, rules, players, record }: Finished,
    asker: string,
  ): Promise<Buffer | Solving | 'queue_full'> {
    const known = () => this.reviews.get(id) ?? this.reviewing.get(id)
    const found = known() ? NO_SOLUTION : await this.solutionFor(rules, players, asker)
    const made = known()
    if (made) return made
    if (found === 'queue_full' || 'progress' in found) return found
    const thread = this.threads.review
    if (thread.queued >= this.limits.reviewsQueued) return 'queue_full'

    const review = thread.run(record, found.solution).then((json) => Buffer.from(json))
    this.reviewing.set(id, review)
    try {
      this.reviews.set(id, await review)
    } finally {
      this.reviewing.delete(id)
    }
    return review
  }

  /** Work for the background. Null means "ask later": the rules are unsolved, or others wait. */
  async figures(
    { rules, players, record }: Finished,
    unjudged: MoveSpan[],
  ): Promise<PlayerFigures[] | null> {
    const solved = needsSolution(players) ? await this.solutions.find(rules) : NO_SOLUTION
    if (!solved) this.solver.askWhenIdle(rules)
    const thread = this.threads.figures
    if (!solved || thread.queued >= this.limits.reviewsQueued) return null
    return thread.run(record, solved.solution, unjudged)
  }

  /** No puzzle waits for a solution: until there is one, it rests on the estimate. */
  async puzzle(
    rules: RuleSet,
    wanted: Parameters<Jobs['puzzle']>[1],
    seed: number,
    asker: string,
  ): Promise<Puzzle | null | 'queue_full'> {
    const solved = await this.solutions.find(rules)
    if (!solved) this.solver.ask(rules, asker)
    const thread = this.threads.puzzle
    if (thread.queued >= this.limits.puzzlesQueued) return 'queue_full'
    return thread.run(rules, wanted, seed, solved?.solution ?? null)
  }

  /** How many turns perfect play takes with a day's dice. */
  async perfectDaily(day: {
    date: string
    secret: string
  }): Promise<{ turns: number } | Solving | 'queue_full'> {
    const found = await this.solutionFor(resolveRules(DAILY_RULES).rules, 1)
    if (found === 'queue_full' || 'progress' in found) return found
    const thread = this.threads.daily
    if (thread.queued >= this.limits.adviceQueued) return 'queue_full'
    return { turns: await thread.run(day.date, day.secret, found.solution) }
  }

  async close(): Promise<void> {
    this.stopScheduling()
    this.solver.stop()
    await Promise.all(
      [...Object.values(this.threads), ...this.solveThreads].map((it) => it.close()),
    )
  }

  private async solutionFor(
    rules: RuleSet,
    players: number,
    asker?: string,
  ): Promise<Solved | Solving | 'queue_full'> {
    const solved = needsSolution(players) ? await this.solutions.find(rules) : NO_SOLUTION
    if (solved) return solved
    const progress = this.solver.ask(rules, asker)
    return progress === null ? 'queue_full' : { progress }
  }
}
