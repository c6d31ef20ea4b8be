import type { Advice, Review } from '@tenk/protocol'
import { stillPlaying, type BotLevel, type Game, type GameRecord, type RuleSet } from '@tenk/rules'
import { needsSolution } from '@tenk/strategy'
import type { Clock } from '../lib/clock.ts'
import type { Limits } from '../lib/limits.ts'
import type { Logger } from '../lib/log.ts'
import { SolutionShelf } from '../store/solutions.ts'
import type { Database } from '../store/tables.ts'
import { JobThread } from './job-thread.ts'
import type { Jobs } from './jobs.ts'
import { PRESET_KEYS, Solver } from './solver.ts'

const REVIEWS_KEPT = 64

interface StrategistOptions {
  /** The built worker.ts. */
  script: string
  db: Database
  clock: Clock
  limits: Limits
  log: Logger
}

/** Bots' moves, advice and reviews. Each has a thread of its own, so none can hold up another. */
export class Strategist {
  private readonly threads: { [Kind in keyof Jobs]: JobThread<Kind> }
  private readonly solver: Solver
  private readonly limits: Limits
  /** The latest, since everyone at a table asks for the same one. */
  private readonly reviews = new Map<string, Promise<Review>>()

  constructor({ script, db, clock, limits, log }: StrategistOptions) {
    this.limits = limits
    this.threads = {
      solve: new JobThread(script, 'solve'),
      advise: new JobThread(script, 'advise'),
      reviewGame: new JobThread(script, 'reviewGame'),
      move: new JobThread(script, 'move'),
    }
    const shelf = new SolutionShelf(db, limits.solutionsStored, PRESET_KEYS)
    const { solvesQueued } = limits
    this.solver = new Solver({ shelf, thread: this.threads.solve, clock, log, solvesQueued })
  }

  get solvesQueued(): number {
    return this.solver.queued
  }

  /** Has a game's rules solved in good time for its bots, its coach and its review. */
  prepareFor(rules: RuleSet, game: Game): void {
    if (needsSolution(game.scores.length)) this.solver.peek(rules)
  }

  chooseMove(level: BotLevel, rules: RuleSet, game: Game) {
    const exact = level === 'perfect' && needsSolution(stillPlaying(game).length)
    return this.threads.move.run(level, rules, game, exact ? this.solver.peek(rules) : null)
  }

  /** While `solving`, the advice is an estimate, and exact advice is on its way. */
  async advise(
    position: Parameters<Jobs['advise']>[0],
  ): Promise<{ advice: Advice; solving: boolean } | 'queue_full'> {
    const found = await this.solutionFor(position.rules, position.scores.length)
    const thread = this.threads.advise
    if (found === 'queue_full' || thread.queued >= this.limits.adviceQueued) return 'queue_full'
    const solving = found === 'solving'
    return { advice: await thread.run(position, solving ? null : found), solving }
  }

  async review(record: GameRecord): Promise<Review | 'solving' | 'queue_full'> {
    const found = await this.solutionFor(record.rules, record.players.length)
    const known = this.reviews.get(record.id)
    if (known) return known
    if (typeof found === 'string') return found
    const thread = this.threads.reviewGame
    if (thread.queued >= this.limits.reviewsQueued) return 'queue_full'

    const review = thread.run(record, found)
    this.reviews.set(record.id, review)
    review.catch(() => this.reviews.delete(record.id))
    for (const id of [...this.reviews.keys()].slice(0, -REVIEWS_KEPT)) this.reviews.delete(id)
    return review
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.threads).map((thread) => thread.close()))
  }

  private async solutionFor(rules: RuleSet, players: number) {
    return needsSolution(players) ? this.solver.find(rules, 'advice') : null
  }
}
