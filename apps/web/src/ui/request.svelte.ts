import type { Result } from '@tenk/client'
import { backOff, isWorthResending, type RefusalCode } from '@tenk/protocol'
import { untrack } from 'svelte'
import { on } from 'svelte/events'

const PAUSE_MS = { first: 1000, longest: 10_000 }

interface Options<T> {
  /** Keeps asking until a value passes this test. */
  until?: (value: T) => boolean
  /** Starts afresh whenever this gives something else. */
  key?: () => unknown
  /** Asks nothing while this is false. */
  when?: () => boolean
}

/**
 * Something that is asked of the server until there is a final answer. Make it while a component is
 * being set up: it stops when that component goes. Nothing that `ask` reads is tracked.
 */
export class Request<T> {
  /** The latest value. It stays through later failures. */
  value = $state.raw<NonNullable<T> | null>(null)
  /** What the server offers while it works the value out. */
  estimate = $state.raw<NonNullable<T> | null>(null)
  /** How far the server has got with that, from 0 to 1, if it says. */
  progress = $state<number | null>(null)
  /** Why the latest attempt failed. Where that may pass, another attempt follows by itself. */
  failed = $state<RefusalCode | null>(null)
  /** A final answer is still to come, and the latest attempt has not failed. */
  readonly waiting: boolean

  private unfinished = $state(true)
  private pauses = 0
  private timer: ReturnType<typeof setTimeout> | undefined
  private attempt: AbortController | undefined
  private active = false

  constructor(
    private readonly ask: (signal: AbortSignal) => Promise<Result<T>>,
    private readonly options: Options<NonNullable<T>> = {},
  ) {
    const key = $derived(options.key?.())
    const wanted = $derived(options.when?.() ?? true)
    this.waiting = $derived(wanted && this.unfinished && !this.failed)

    $effect.pre(() => {
      void key
      this.active = wanted
      untrack(this.restart)
      return () => {
        this.active = false
        this.stop()
      }
    })
    const resume = () => this.unfinished && !document.hidden && this.retry()
    $effect(() => on(window, 'online', resume))
    $effect(() => on(document, 'visibilitychange', resume))
  }

  /** Asks again now, and keeps the value meanwhile. */
  readonly retry = (): void => {
    this.stop()
    this.failed = null
    this.unfinished = true
    this.pauses = 0
    if (this.active) void this.run()
  }

  /** Forgets the value, and asks again. */
  readonly restart = (): void => {
    this.value = this.estimate = this.progress = null
    this.retry()
  }

  private stop(): void {
    clearTimeout(this.timer)
    this.attempt?.abort()
  }

  private async run(): Promise<void> {
    const { signal } = (this.attempt = new AbortController())
    const answer = await this.ask(signal)
    if (signal.aborted) return
    this.failed = answer.ok ? null : answer.code
    if (answer.ok) {
      const value = answer.value ?? null
      this.value = value ?? this.value
      // The same estimate again would redraw a list under the player's finger.
      this.estimate ??= answer.estimate ?? null
      this.progress = answer.progress ?? null
      this.unfinished = value === null || this.options.until?.(value) === false
    } else this.unfinished = isWorthResending(answer.code)
    if (!this.unfinished) return
    // A hidden page asks again when it is shown.
    this.timer = setTimeout(() => document.hidden || this.run(), backOff(this.pauses++, PAUSE_MS))
  }
}

/**
 * A request that is made again `pauseMs` after each answer, for as long as the page is in view. It
 * starts afresh whenever `key` gives something else.
 */
export function poll<T>(
  ask: (signal: AbortSignal) => Promise<Result<T>>,
  pauseMs: number,
  key?: () => unknown,
) {
  const request = new Request(ask, { key })
  const again = () => document.hidden || request.retry()
  $effect(() => {
    if (!request.value) return
    const timer = setTimeout(again, pauseMs)
    return () => clearTimeout(timer)
  })
  $effect(() => on(document, 'visibilitychange', again))
  return request
}

/** A long list that the server gives a page at a time. Make it while a component is being set up. */
export class Pages<Page extends { next: string | null }> {
  /** Its value is every page so far. */
  readonly request: Request<Page[]>

  /** `ask` gets the query for the page that is wanted. */
  constructor(ask: (query: { before?: string }, signal: AbortSignal) => Promise<Result<Page>>) {
    // A request asks while it is being made, before `this.request` can be read.
    let earlier: Page[] = []
    this.request = new Request<Page[]>(async (signal) => {
      const next = earlier.at(-1)?.next
      if (next === null) return { ok: true, value: earlier }
      const answer = await ask({ before: next }, signal)
      if (!answer.ok) return answer
      if (!signal.aborted) earlier = [...earlier, answer.value]
      return { ok: true, value: earlier }
    })
  }

  get all(): Page[] {
    return this.request.value ?? []
  }

  get hasMore(): boolean {
    return Boolean(this.all.at(-1)?.next)
  }

  readonly more = (): void => {
    if (!this.request.waiting) this.request.retry()
  }
}
