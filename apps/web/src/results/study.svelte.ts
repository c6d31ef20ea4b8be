import { audit, fetchRecord, fetchReview, type Audit } from '@tenk/client'
import { isWorthResending, type Review } from '@tenk/protocol'
import type { GameRecord } from '@tenk/rules'
import { root } from '../device/router.svelte.ts'
import { notebook } from '../device/notebook.ts'

const PAUSE_MS = { first: 500, longest: 4000 }

/** All that there is to know of one game, as it arrives. */
export class Study {
  record = $state.raw<GameRecord | null>(null)
  audit = $state.raw<Audit | null>(null)
  review = $state.raw<Review | null>(null)
  /** `missing` is final. */
  trouble = $state<'missing' | 'unreachable' | null>(null)

  private timer: ReturnType<typeof setTimeout> | undefined
  private stopped = false

  constructor(readonly id: string) {}

  /** Asks until the game is over and reviewed. Returns the way to stop. */
  follow(): () => void {
    void this.ask(PAUSE_MS.first)
    return () => {
      this.stopped = true
      clearTimeout(this.timer)
    }
  }

  private async ask(pauseMs: number): Promise<void> {
    const wasOver = this.record?.over
    const answer = await (wasOver ? this.askReview() : this.askRecord())
    this.trouble = answer.ok ? null : isWorthResending(answer.code) ? 'unreachable' : 'missing'
    if (this.stopped || this.review || this.trouble === 'missing') return
    if (!wasOver && this.record?.over) return this.ask(PAUSE_MS.first)
    this.timer = setTimeout(() => this.ask(Math.min(1.5 * pauseMs, PAUSE_MS.longest)), pauseMs)
  }

  private async askRecord() {
    const answer = await fetchRecord(root, this.id)
    if (answer.ok) {
      this.record = answer.value
      this.audit = audit(answer.value, notebook.read(), this.id)
    }
    return answer
  }

  private async askReview() {
    const answer = await fetchReview(root, this.id)
    if (answer.ok) this.review = answer.value
    return answer
  }
}
