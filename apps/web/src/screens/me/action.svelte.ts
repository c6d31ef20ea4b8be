import type { Result } from '@tenk/client'
import type { RefusalCode } from '@tenk/protocol'

/** A request that a tap makes once, in the shape that `RequestStatus` shows. */
export class Action {
  waiting = $state(false)
  failed = $state<RefusalCode | null>(null)
  retry: () => void = () => undefined

  async run<T>(ask: () => Promise<Result<T>>, done: (value: T) => unknown): Promise<void> {
    if (this.waiting) return
    this.retry = () => void this.run(ask, done)
    this.waiting = true
    this.failed = null
    const answer = await ask()
    this.waiting = false
    if (answer.ok) done(answer.value)
    else this.failed = answer.code
  }
}
