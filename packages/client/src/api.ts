import type {
  Advice,
  AdviceRequest,
  CreatedRoom,
  CreateRoom,
  Refusal,
  Review,
  RoomSummary,
} from '@tenk/protocol'
import type { GameRecord } from '@tenk/rules'

export type Result<T> = { ok: true; value: T; estimate?: T } | Refusal

/** The game's root, ending in a slash so that a sub-path survives relative links. */
export function rootOf(url: string): URL {
  const root = new URL(url)
  if (!root.pathname.endsWith('/')) root.pathname += '/'
  return root
}

/** Splits a room's link into the game's root and the room's code. */
export function parseRoomLink(link: string): { url: string; room: string } | null {
  const [, url, room] = /^(https?:\/\/.+\/)r\/(\w+)/i.exec(link.trim()) ?? []
  return url && room ? { url, room } : null
}

async function request<T>(url: string, path: string, body?: object): Promise<Result<T>> {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' } }
  try {
    const init = body && { ...post, body: JSON.stringify(body) }
    const response = await fetch(new URL(path, rootOf(url)), init)
    const json: unknown = await response.json()
    if (response.status === 202) return { ...(json as object), ok: true, value: null as T }
    if (response.ok) return { ok: true, value: json as T }
    if ((json as Partial<Refusal>).code) return { ...(json as Refusal), ok: false }
  } catch {
    // No network, or a proxy's own error page: both mean "try again".
  }
  return { ok: false, code: 'unavailable', message: 'The server cannot be reached.' }
}

export const createRoom = (url: string, body: CreateRoom = {}) =>
  request<CreatedRoom>(url, 'api/rooms', body)

export const fetchRoom = (url: string, code: string) =>
  request<RoomSummary>(url, `api/rooms/${encodeURIComponent(code)}`)

export const fetchRecord = (url: string, id: string) =>
  request<GameRecord>(url, `api/games/${encodeURIComponent(id)}`)

/** The value is null while the rule set is being solved: ask again. */
export const fetchReview = (url: string, id: string) =>
  request<Review | null>(url, `api/games/${encodeURIComponent(id)}/review`)

/** The value is null while the rule set is being solved: use `estimate`, and ask again. */
export const fetchAdvice = (url: string, position: AdviceRequest) =>
  request<Advice | null>(url, 'api/advice', position)
