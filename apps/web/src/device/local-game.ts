// The ways into a game without the server. The first page has these, and the game itself loads later.
import { isUnreached, request, type Result } from '@tenk/client'
import type { BotLevel, RulesChoice } from '@tenk/rules'
import { root, router } from './router.svelte.ts'
import { isObject, load } from './storage.ts'

/** A request that is still unanswered after this long may be on a dead line. */
const DOUBT_MS = 1500
/** Time for a question and, once that has met silence, for another on a new connection. */
const PROBE_MS = 5000

/** A game that someone has asked for. Without a rival, they have yet to say who plays. */
export interface Wish {
  rules?: RulesChoice | undefined
  rival?: BotLevel | undefined
}

let wish: Wish | undefined

/** The game that could not be started on the server just now. It is given once. */
export function takeWish(): Wish | undefined {
  const taken = wish
  wish = undefined
  return taken
}

export const hasLocalGame = () =>
  load('local', (kept): kept is { over?: unknown } => isObject(kept))?.over === false

/** A request can be lost while the server is there, so this asks a question that is safe to repeat. */
const isServerGone = async () =>
  isUnreached(await request(root, 'GET /api/server', { deadlineMs: PROBE_MS }))

/** The answer to `ask`, or null as soon as it is known that the server cannot be reached. */
export function unlessServerIsGone<T>(ask: Promise<Result<T>>): Promise<Result<T> | null> {
  return new Promise((resolve) => {
    let probe: Promise<unknown> | undefined
    const doubt = () => (probe ??= isServerGone().then((isGone) => isGone && resolve(null)))
    const timer = setTimeout(doubt, DOUBT_MS)
    void ask.then(async (answer) => {
      clearTimeout(timer)
      if (isUnreached(answer)) await doubt()
      resolve(answer)
    })
  })
}

export function playLocally(wanted: Wish): void {
  wish = wanted
  router.go(wanted.rival ? 'local' : 'local#new')
}
