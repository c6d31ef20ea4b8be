import { parseGameId, parseRoomCode, SECTIONS, type Section } from '@tenk/protocol'

export type Route =
  | { page: 'home' | 'fair' | 'missing' }
  | { page: 'room' | 'tv'; code: string }
  | { page: 'review'; id: string }
  | { page: 'section'; section: Section; path: string[] }

/** A part of a path, without the punctuation that a sentence or a messenger has left around it. */
function clean(segment: string): string {
  let text = segment
  try {
    text = decodeURIComponent(segment)
  } catch {
    // A stray percent sign is dropped with the rest.
  }
  return text.replace(/^[^a-z\d]+|[^a-z\d]+$/gi, '').toLowerCase()
}

/** `path` is relative to the game's root. */
export function parseRoute(path: string): Route {
  const [section, ...rest] = path.split('/').filter(Boolean).map(clean)
  const [key = '', view] = rest
  const known = SECTIONS.find((each) => each === section)
  if (known) return { page: 'section', section: known, path: rest }
  if (section === 'fair') return { page: 'fair' }
  if (section === 'g' && key) return { page: 'review', id: parseGameId(key) ?? key }
  if (section !== 'r') return { page: 'home' }
  const code = parseRoomCode(key)
  return code ? { page: view === 'tv' ? 'tv' : 'room', code } : { page: 'missing' }
}

/** Undoes what a messenger that escapes `#` and `=` has done to a seat link. */
export const unescapeHash = (link: string) => link.replace(/(?:%23|#)(seat)(?:%3D|=)/i, '#$1=')

/** The key of a one-time seat link. Pages make them in lower case, so capitals are a slip. */
export function seatKeyIn(link: string): string | undefined {
  const [, name, key] = /#(seat)=([\w-]*[a-z\d])/i.exec(link) ?? []
  return name === 'seat' ? key : key?.toLowerCase()
}

/** The part of a link that holds a rule set. */
export const rulesHashIn = (link: string) => /#rules\S*/i.exec(link)?.[0]

/** Where a typed code or a pasted link leads, relative to the game's root. */
export function pathOfTyped(text: string): string | null {
  const typed = unescapeHash(text)
  const rules = rulesHashIn(typed)
  if (rules) return rules
  const code = parseRoomCode(typed)
  if (!code) {
    const game = /\/g\/(\w+)/i.exec(typed)?.[1]
    return game ? `g/${game}` : null
  }
  const key = seatKeyIn(typed)
  if (key) return `r/${code}#seat=${key}`
  return /\/r\/\w+\/tv\b/i.test(typed) ? `r/${code}/tv` : `r/${code}`
}
