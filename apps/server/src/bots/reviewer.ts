import type { Review } from '@tenk/protocol'
import type { GameRecord } from '@tenk/rules'
import { needsSolution } from '@tenk/strategy'
import type { Workshop } from './jobs.ts'
import type { Solver } from './solver.ts'

const REVIEWS_KEPT = 64

/** Reviews finished games one at a time, and remembers the latest for the others at the table. */
export class Reviewer {
  private readonly reviews = new Map<string, Promise<Review>>()
  private last: Promise<unknown> = Promise.resolve()
  private queued = 0

  constructor(
    private readonly solver: Solver,
    private readonly workshop: Workshop,
    private readonly capacity: number,
  ) {}

  async review(record: GameRecord): Promise<Review | 'solving' | 'queue_full'> {
    const exact = needsSolution(record.players.length) && !this.reviews.has(record.id)
    const solution = exact ? await this.solver.find(record.rules, 'advice') : null
    if (typeof solution === 'string') return solution
    const known = this.reviews.get(record.id)
    if (known) return known
    if (this.queued >= this.capacity) return 'queue_full'

    this.queued++
    const review = this.last.then(() => this.workshop.run('review', { record, solution }))
    this.last = review.catch(() => this.reviews.delete(record.id)).finally(() => this.queued--)
    this.reviews.set(record.id, review)
    for (const id of [...this.reviews.keys()].slice(0, -REVIEWS_KEPT)) this.reviews.delete(id)
    return review
  }
}
