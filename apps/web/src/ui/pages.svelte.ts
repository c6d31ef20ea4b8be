import type { Result } from '@tenk/client'
import { Request } from './request.svelte.ts'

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
