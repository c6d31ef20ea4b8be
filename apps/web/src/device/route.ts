import { parseRoomCode } from '@tenk/protocol'

export type Route =
  | { page: 'home' | 'fair' | 'missing' }
  | { page: 'room' | 'tv'; code: string }
  | { page: 'review'; id: string }

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment)
  } catch {
    return segment
  }
}

/** `path` is relative to the game's root. */
export function parseRoute(path: string): Route {
  const [section, key = '', view] = path.split('/').filter(Boolean)
  if (section === 'fair') return { page: 'fair' }
  if (section === 'g' && key) return { page: 'review', id: key }
  if (section !== 'r') return { page: 'home' }
  const code = parseRoomCode(decode(key))
  return code ? { page: view === 'tv' ? 'tv' : 'room', code } : { page: 'missing' }
}
