// At which rival's table this device waits for a stranger.
import { parseRoute } from './route.ts'
import { root } from './router.svelte.ts'
import { isObject, load, save } from './storage.ts'

/** A table that is opened later than this is no longer a way to pass the time. */
const REMEMBERED_MS = 60_000

const isWait = (value: unknown): value is { code: unknown; at: unknown } =>
  isObject(value) && 'code' in value && 'at' in value

/** Notes that the waiting goes on at this rival's table, or with null that it does not. */
export const waitAt = (code: string | null) => save('waiting', code && { code, at: Date.now() })

/** For a page that is being left: the waiting goes on at the table that follows it. False if none does. */
export function waitAtNextTable(): boolean {
  // While a component goes, Svelte still gives the route that it had.
  const route = parseRoute(location.href.slice(root.length))
  if (route.page === 'room') waitAt(route.code)
  return route.page === 'room'
}

export function waitsAt(code: string): boolean {
  const wait = load('waiting', isWait)
  return wait?.code === code && Date.now() - Number(wait.at) < REMEMBERED_MS
}
