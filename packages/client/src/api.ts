import type {
  Advice,
  AdviceRequest,
  CreatedRoom,
  CreateRoom,
  Refusal,
  Review,
  RoomSummary,
  ServerInfo,
} from '@tenk/protocol'
import type { GameRecord } from '@tenk/rules'
import { fetchFrom } from './http.ts'

/** `estimate` and `progress`, from 0 to 1, come while the value is being worked out. */
export type Result<T> = { ok: true; value: T; estimate?: T; progress?: number } | Refusal

/** Splits a room's link into the game's root, the room's code and a private table's key. */
export function parseRoomLink(link: string): { url: string; room: string; key?: string } | null {
  const [, url, room] = /^(https?:\/\/.+\/)r\/(\w+)/i.exec(link.trim()) ?? []
  const key = /#key=([\w-]+)/.exec(link)?.[1]
  return url && room ? { url, room, ...(key && { key }) } : null
}

export interface RequestOptions {
  /** Calls the request off. It then resolves as `unavailable`. */
  signal?: AbortSignal
  /** How long the server may take to begin its answer; ten seconds if absent. */
  deadlineMs?: number
  /** Acts for the player who holds this token. */
  token?: string
  /** POST where there is a body, and else GET, if absent. */
  method?: string
}

const DEADLINE_MS = 10_000
/** A long game's record takes a while to arrive over a slow line. */
const BODY_DEADLINE_MS = 60_000

/** Asks any route. `path` is relative to the game's root. It never rejects. */
export async function request<T>(
  url: string,
  path: string,
  { signal, deadlineMs = DEADLINE_MS, token, method }: RequestOptions = {},
  body?: object,
): Promise<Result<T>> {
  // AbortSignal.any and AbortSignal.timeout are too new for the oldest phones that can play.
  const controller = new AbortController()
  const abort = () => controller.abort()
  let deadline = setTimeout(abort, deadlineMs)
  if (signal?.aborted) abort()
  signal?.addEventListener('abort', abort)
  try {
    const response = await fetchFrom(url, path, {
      signal: controller.signal,
      method: method ?? (body ? 'POST' : 'GET'),
      token,
      body,
    })
    clearTimeout(deadline)
    deadline = setTimeout(abort, BODY_DEADLINE_MS)
    const json: unknown = response.status === 204 ? {} : await response.json()
    if (response.status === 202) return { ...(json as object), ok: true, value: null as T }
    if (response.ok) return { ok: true, value: json as T }
    if ((json as Partial<Refusal>).code) return { ...(json as Refusal), ok: false }
  } catch {
    // No network, no answer in time, or a proxy's own error page: all mean "try again".
  } finally {
    clearTimeout(deadline)
    signal?.removeEventListener('abort', abort)
  }
  return { ok: false, code: 'unavailable', message: 'The server cannot be reached.' }
}

export const createRoom = (url: string, body: CreateRoom = {}, options?: RequestOptions) =>
  request<CreatedRoom>(url, 'api/rooms', options, body)

export const fetchRoom = (url: string, code: string, options?: RequestOptions) =>
  request<RoomSummary>(url, `api/rooms/${encodeURIComponent(code)}`, options)

/** As `fetchRoom`, for a room where `token` has had a seat. One that is gone counts as no wrong code. */
export const fetchOwnRoom = (url: string, code: string, token: string, options?: RequestOptions) =>
  request<RoomSummary>(url, `api/rooms/${encodeURIComponent(code)}/own`, options, { token })

export const fetchServerInfo = (url: string, options?: RequestOptions) =>
  request<ServerInfo>(url, 'api/server', options)

export const fetchRecord = (url: string, id: string, options?: RequestOptions) =>
  request<GameRecord>(url, `api/games/${encodeURIComponent(id)}`, options)

/** The value is null while the rule set is being solved: ask again. */
export const fetchReview = (url: string, id: string, options?: RequestOptions) =>
  request<Review | null>(url, `api/games/${encodeURIComponent(id)}/review`, options)

/** The value is null while the rule set is being solved: use `estimate`, and ask again. */
export const fetchAdvice = (url: string, position: AdviceRequest, options?: RequestOptions) =>
  request<Advice | null>(url, 'api/advice', options, position)
