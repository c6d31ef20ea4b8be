import type { Result } from '@tenk/client'
import type { RefusalCode } from '@tenk/protocol'
import { explain } from '../i18n/refusals.ts'
import { announcer } from './announcer.svelte.ts'

/** Something that a tap changes on the server. It does one thing at a time, and says if that fails. */
export class Action {
  waiting = $state(false)
  failed = $state<RefusalCode | null>(null)
  /** Sends the latest request again. */
  retry: () => void = () => undefined

  /**
   * A refusal is announced in the words that `failure` gives. With `shown`, the page shows `failed`
   * itself, as `RequestStatus` does.
   */
  constructor(private readonly failure: 'shown' | ((code: RefusalCode) => string) = explain) {}

  /** Sends a request, and hands its value to `done`. Gives whether it was sent and accepted. */
  async run<T>(ask: () => Promise<Result<T>>, done?: (value: T) => unknown): Promise<boolean> {
    const accepted = await this.guard(async () => {
      this.retry = () => void this.run(ask, done)
      this.failed = null
      const answer = await ask()
      if (answer.ok) await done?.(answer.value)
      else {
        this.failed = answer.code
        if (this.failure !== 'shown') announcer.show(this.failure(answer.code))
      }
      return answer.ok
    })
    return accepted ?? false
  }

  /** Only waits, and ignores a second tap, for `work` that tells of its own failures. */
  async guard<T>(work: () => T): Promise<Awaited<T> | undefined> {
    if (this.waiting) return
    this.waiting = true
    try {
      return await work()
    } finally {
      this.waiting = false
    }
  }
}
