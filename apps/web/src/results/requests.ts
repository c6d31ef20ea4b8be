import { pathOf, type Result } from '@tenk/client'
import { awaitsSecret, type GameRecord } from '@tenk/rules'
import { api } from '../device/api.ts'
import { Request } from '../ui/request.svelte.ts'

let latest: { id: string; record: GameRecord } | undefined

/**
 * A game's record. That of a finished game never changes once it has its secret, so the latest is
 * kept: game over, its score sheet and its review share one fetch.
 */
export async function loadRecord(id: string, signal: AbortSignal): Promise<Result<GameRecord>> {
  if (latest?.id === id && !awaitsSecret(latest.record)) return { ok: true, value: latest.record }
  const answer = await api('GET /api/games/:id', { id, signal })
  if (answer.ok && answer.value.over) latest = { id, record: answer.value }
  return answer
}

/** Where to download a record. A link sends no token, so one that needs it comes from this page. */
export function addressOfRecord(id: string): string {
  if (latest?.id !== id || !awaitsSecret(latest.record)) return pathOf('GET /api/games/:id', { id })
  return `data:application/json,${encodeURIComponent(JSON.stringify(latest.record))}`
}

export const requestRecord = (id: () => string) =>
  new Request((signal) => loadRecord(id(), signal), { key: id })

/** Asks again while the game's rules are being solved. */
export const requestReview = (id: () => string) =>
  new Request((signal) => api('GET /api/games/:id/review', { id: id(), signal }), {
    key: id,
    until: (review) => review !== null,
  })
