import { fetchRecord, fetchReview, type Result } from '@tenk/client'
import type { GameRecord } from '@tenk/rules'
import { root } from '../device/router.svelte.ts'
import { Request } from '../ui/request.svelte.ts'

let latest: { id: string; record: GameRecord } | undefined

/**
 * A game's record. That of a finished game never changes, so the latest is kept: game over, its
 * score sheet and its review share one fetch.
 */
export async function loadRecord(id: string, signal: AbortSignal): Promise<Result<GameRecord>> {
  if (latest?.id === id) return { ok: true, value: latest.record }
  const answer = await fetchRecord(root, id, { signal })
  if (answer.ok && answer.value.over) latest = { id, record: answer.value }
  return answer
}

export const requestRecord = (id: () => string) =>
  new Request((signal) => loadRecord(id(), signal), { key: id })

/** Asks again while the game's rules are being solved. */
export const requestReview = (id: () => string) =>
  new Request((signal) => fetchReview(root, id(), { signal }), {
    key: id,
    until: (review) => review !== null,
  })
