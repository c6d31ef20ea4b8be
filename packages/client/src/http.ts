// How every request travels: past a proxy that wants its own credentials, and past dead connections.
import { TOKEN_HEADER } from '@tenk/protocol'
import { Pace } from './pace.ts'

/** A request that has had no answer for this long may have gone out on a dead connection. */
const DOUBT = { leastMs: 2000, trips: 3 }
/** A browser keeps up to this many connections to a server that speaks HTTP/1.1. */
const CONNECTIONS_KEPT = 6
/** Long enough for a browser to give a request one of its idle connections. */
const DROP_MS = 250
/** What a proxy answers, if it does not redirect, to someone who has yet to sign in. */
const SIGN_IN_STATUSES = [401, 403, 511]

const inBrowser = 'location' in globalThis

/** Any other file may come from a cache, which says nothing of the way to the server. */
const isForApi = (path: string) => path.startsWith('api/')

/** The game's root, ending in a slash so that a sub-path survives relative links. */
export function rootOf(url: string): URL {
  const root = new URL(url)
  if (!root.pathname.endsWith('/')) root.pathname += '/'
  return root
}

/** A proxy in front of the game has answered in its place, and asks for a sign-in. */
export class Barred extends Error {}

const signInListeners = new Set<(isNeeded: boolean) => void>()

/** Tells `listener`, after each answer, whether a proxy in front of the game asks for a sign-in. */
export function watchSignIn(listener: (isNeeded: boolean) => void): void {
  signInListeners.add(listener)
}

/** The game never redirects a request, refuses in JSON with a code, and gives HTML only as a page. */
async function isFromGate(response: Response): Promise<boolean> {
  if (response.type === 'opaqueredirect') return true
  if (response.ok) return response.headers.get('content-type')?.startsWith('text/html') ?? false
  if (!SIGN_IN_STATUSES.includes(response.status)) return false
  const said: unknown = await response
    .clone()
    .json()
    .catch(() => null)
  return typeof (said as { code?: unknown } | null)?.code !== 'string'
}

let dropping = false

/**
 * When a network changes, the connections that a browser keeps for later die unnoticed, and each
 * would swallow a request. A request that is called off closes its connection.
 */
export function dropIdleConnections(url: string): void {
  if (!inBrowser || dropping) return
  dropping = true
  const controller = new AbortController()
  const init = { signal: controller.signal, cache: 'no-store', redirect: 'manual' } as const
  for (let n = 0; n < CONNECTIONS_KEPT; n++) {
    fetch(new URL('healthz', rootOf(url)), init).catch(() => undefined)
  }
  setTimeout(() => {
    controller.abort()
    dropping = false
  }, DROP_MS)
}

export interface FetchOptions {
  /** Calls the request off. There is no other deadline. */
  signal: AbortSignal
  token?: string
  method?: string
  body?: object
  /** A late answer is no reason to ask a second time. */
  once?: boolean
}

function initOf({ token, method, body }: FetchOptions): RequestInit {
  const isFile = body instanceof Blob
  const type = `application/${isFile ? 'octet-stream' : 'json'}`
  const headers: Record<string, string> = body ? { 'content-type': type } : {}
  // A page leaves `Authorization` to a proxy. A program uses it, since no redirect carries it away.
  if (token && inBrowser) headers[TOKEN_HEADER] = token
  else if (token) headers.authorization = `Bearer ${token}`
  return {
    method,
    headers,
    body: isFile ? body : JSON.stringify(body),
    // Following a redirect to another origin would fail just as a lost network does.
    redirect: inBrowser ? 'manual' : 'follow',
  }
}

const pace = new Pace()
let lastAnswerAt = -Infinity

/** Calls `act` once no request at all has been answered for too long. Gives the way to cancel. */
function onSilence(act: () => void): () => void {
  const doubtMs = Math.max(DOUBT.leastMs, pace.allow(DOUBT.trips))
  const timer = setInterval(() => {
    if (performance.now() - lastAnswerAt < doubtMs) return
    clearInterval(timer)
    act()
  }, doubtMs)
  return () => clearInterval(timer)
}

/**
 * A browser's GET that meets silence is sent once more, on a new connection. Any other request may
 * have arrived, so only the way is cleared for the next.
 */
async function answerTo(url: string, path: string, options: FetchOptions): Promise<Response> {
  const { signal, method = 'GET', once } = options
  async function send(stop: AbortSignal): Promise<Response> {
    const sentAt = performance.now()
    const response = await fetch(new URL(path, rootOf(url)), { ...initOf(options), signal: stop })
    lastAnswerAt = performance.now()
    if (isForApi(path)) pace.note(lastAnswerAt - sentAt)
    return response
  }
  if (!inBrowser || once || signal.aborted) return send(signal)

  const first = new AbortController()
  signal.addEventListener('abort', () => first.abort())
  const cancel = onSilence(() => {
    if (method === 'GET') first.abort()
    dropIdleConnections(url)
  })
  try {
    return await send(first.signal)
  } catch (error) {
    if (first.signal.aborted) return await send(signal)
    throw error
  } finally {
    cancel()
  }
}

/** Fetches `path`, relative to the game's root. Rejects without an answer, or with `Barred`. */
export async function fetchFrom(url: string, path: string, options: FetchOptions) {
  const response = await answerTo(url, path, options)
  const isBarred = await isFromGate(response)
  if (isBarred || isForApi(path)) for (const tell of signInListeners) tell(isBarred)
  if (isBarred) throw new Barred()
  return response
}
