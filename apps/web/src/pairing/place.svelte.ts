import type { Result } from '@tenk/client'
import { isWorthResending, type RefusalCode } from '@tenk/protocol'
import { on } from 'svelte/events'
import { api } from '../device/api.ts'
import { settings } from '../device/settings.svelte.ts'
import { me } from '../people/profile.svelte.ts'

const ASK_MS = 1000
/** After a refusal, so that a crowd behind one router does not keep itself out. */
const RETRY_MS = 3000
/** A request that hangs must leave time for another before the place lapses. */
const DEADLINE_MS = 4000
/** A reload hides the page too, but ends it sooner than this. */
const HIDDEN_MS = 1000

/** While there is no table, the server says how many people are playing. */
type Answer = Result<{ code: string } | null> & { playing?: number }

let latest: Promise<unknown> = Promise.resolve()

/** One request at a time, across pages, so that no asking overtakes a cancel. */
function inOrder<T>(request: () => Promise<T>): Promise<T> {
  const answer = latest.then(request)
  latest = answer
  return answer
}

/** Gives up the place, and a table whose game is not in play. If this is lost, both lapse. */
export const leaveQueue = () =>
  inOrder(() => api('DELETE /api/pairing', { deadlineMs: DEADLINE_MS }))

/**
 * A place in the queue, which is kept while its component is there and the page is in view. Nobody
 * should be paired with a phone in a pocket.
 */
export class Place {
  /** The table, once there is someone to play. */
  code = $state<string | null>(null)
  /** How many people are playing. */
  playing = $state<number | null>(null)
  failed = $state<RefusalCode | null>(null)
  isHandedOn = false

  private timer: ReturnType<typeof setTimeout> | undefined
  /** Rises whenever an answer that is on its way should be ignored. */
  private turn = 0

  constructor(private readonly onAsk?: () => void) {
    $effect(() => {
      this.follow()
      const stop = on(document, 'visibilitychange', () => this.follow())
      return () => {
        stop()
        if (!this.isHandedOn) void leaveQueue()
        this.handOn()
      }
    })
  }

  /** Stops asking, and leaves the place or its table to the next page. */
  handOn(): void {
    this.isHandedOn = true
    this.next()
  }

  private next(step?: () => unknown, delayMs = 0): void {
    this.turn++
    clearTimeout(this.timer)
    if (step && !this.isHandedOn) this.timer = setTimeout(step, delayMs)
  }

  private follow(): void {
    if (document.hidden) this.next(() => document.hidden && leaveQueue(), HIDDEN_MS)
    else this.next(() => this.ask())
  }

  private async ask(): Promise<void> {
    const { turn } = this
    this.onAsk?.()
    const body = { person: me.person?.id, name: settings.name.value }
    const answer: Answer = await inOrder(() =>
      api('POST /api/pairing', { body, deadlineMs: DEADLINE_MS }),
    )
    if (turn !== this.turn) return
    this.failed = answer.ok ? null : answer.code
    if (answer.ok) {
      // The place has made a person, who must be known here to be given a name later.
      if (!me.person && !this.code && this.playing === null) void me.ask('GET /api/me/profile')
      this.code = answer.value?.code ?? null
      this.playing = answer.playing ?? this.playing
    } else if (!isWorthResending(answer.code)) return
    this.next(() => this.ask(), this.failed === 'rate_limited' ? RETRY_MS : ASK_MS)
  }
}
