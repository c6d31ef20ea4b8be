import type { Result } from '@tenk/client'
import { on } from 'svelte/events'
import { Request } from './request.svelte.ts'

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
