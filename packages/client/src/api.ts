import type {
  AdviceRequest,
  AnswerOf,
  CreateRoom,
  ParamsOf,
  PartOf,
  Refusal,
  RouteName,
  RouteOf,
} from '@tenk/protocol'
import { Barred, fetchFrom } from './http.ts'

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
}

/** What a route is sent: the parts of its path by name, and any query and body. */
export type Sent<Name extends RouteName> = ParamsOf<Name> & {
  query?: PartOf<Name, 'query'>
} & (undefined extends PartOf<Name, 'body'>
    ? { body?: RouteOf<Name> extends { upload: number } ? Blob : PartOf<Name, 'body'> }
    : { body: PartOf<Name, 'body'> })

/** What follows a route's name in a call. It can be left out where nothing has to be sent. */
export type Sending<Name extends RouteName> =
  object extends Sent<Name>
    ? [options?: Sent<Name> & RequestOptions]
    : [options: Sent<Name> & RequestOptions]

/** The value of a route that solves or waits is null while it does: use `estimate`, and ask again. */
export type ResultOf<Name extends RouteName> = Result<
  AnswerOf<Name> | (RouteOf<Name> extends { solves: true } | { waits: unknown } ? null : never)
>

/** A route's address, relative to the game's root. */
export function pathOf<Name extends RouteName>(route: Name, sent: Omit<Sent<Name>, 'body'>) {
  const { query = {}, ...params } = sent as Record<string, string> & { query?: object }
  const path = route
    .replace(/^\w+ \//, '')
    .replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''))
  const pairs = Object.entries(query).filter(([, value]) => value !== undefined)
  return pairs.length > 0 ? `${path}?${String(new URLSearchParams(pairs))}` : path
}

const DEADLINE_MS = 10_000
/** A long game's record takes a while to arrive over a slow line. */
const BODY_DEADLINE_MS = 60_000

const UNREACHED: Refusal = {
  ok: false,
  code: 'unavailable',
  message: 'The server cannot be reached.',
}

/** Whether a request never got to the game. A server that is busy, or a proxy that refuses, did answer. */
export const isUnreached = (result: Result<unknown>) => result === UNREACHED

/** Asks a route of the game at `url`. It never rejects. */
export async function request<Name extends RouteName>(
  url: string,
  route: Name,
  ...[options]: Sending<Name>
): Promise<ResultOf<Name>> {
  const sent = (options ?? {}) as Sent<Name> & RequestOptions & { body?: object }
  const { signal, deadlineMs = DEADLINE_MS, token, body } = sent
  const [method] = route.split(' ')
  // AbortSignal.any and AbortSignal.timeout are too new for the oldest phones that can play.
  const controller = new AbortController()
  const abort = () => controller.abort()
  let deadline = setTimeout(abort, deadlineMs)
  if (signal?.aborted) abort()
  signal?.addEventListener('abort', abort)
  let isRefused = false
  try {
    const response = await fetchFrom(url, pathOf(route, sent), {
      signal: controller.signal,
      method,
      token,
      body,
    })
    isRefused = response.status >= 400 && response.status < 500
    clearTimeout(deadline)
    deadline = setTimeout(abort, BODY_DEADLINE_MS)
    const json: unknown = response.status === 204 ? {} : await response.json()
    if (response.status === 202)
      return { ...(json as object), ok: true, value: null as AnswerOf<Name> }
    if (response.ok) return { ok: true, value: json as AnswerOf<Name> }
    if ((json as Partial<Refusal>).code) return { ...(json as Refusal), ok: false }
  } catch (error) {
    // No network, no answer in time, or a proxy's own error page: all mean "try again".
    isRefused ||= error instanceof Barred
  } finally {
    clearTimeout(deadline)
    signal?.removeEventListener('abort', abort)
  }
  return isRefused ? { ...UNREACHED } : UNREACHED
}

export const createRoom = (url: string, body: CreateRoom = {}, options?: RequestOptions) =>
  request(url, 'POST /api/rooms', { ...options, body })

export const fetchRoom = (url: string, code: string, options?: RequestOptions) =>
  request(url, 'GET /api/rooms/:code', { ...options, code })

export const fetchRecord = (url: string, id: string, options?: RequestOptions) =>
  request(url, 'GET /api/games/:id', { ...options, id })

/** The value is null while the rule set is being solved: use `estimate`, and ask again. */
export const fetchAdvice = (url: string, body: AdviceRequest, options?: RequestOptions) =>
  request(url, 'POST /api/advice', { ...options, body })
