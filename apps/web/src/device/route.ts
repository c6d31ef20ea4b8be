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

/** Undoes what a messenger that escapes `#` and `=` has done to a link with a key or with rules. */
export const unescapeHash = (link: string) =>
  link.replace(/(?:%23|#)(seat|key|invite)(?:%3D|=)/i, '#$1=').replace(/%23(rules)/i, '#$1')

/**
 * The key of a private table or of a one-time seat link. A link that is all in capitals was made
 * in lower case.
 */
export function keyIn(link: string, kind = 'seat|key'): string | undefined {
  const [, name = '', key] = new RegExp(`#(${kind})=([\\w-]*[a-z\\d])`, 'i').exec(link) ?? []
  return name === name.toLowerCase() ? key : key?.toLowerCase()
}

/** The part of a link that holds a rule set. */
export const rulesHashIn = (link: string) => /#rules\S*/i.exec(link)?.[0]
/** The service worker leaves an address with this query to the browser. */
export const SIGN_IN_QUERY = '?sign-in'
const LOOPBACK = /^(.+\.)?localhost$|^127\.[\d.]+$|^0\.0\.0\.0$|^\[::1?\]$/

/** Whether a link leads each device that opens it to itself. */
export const isLocalOnly = (link: string) => LOOPBACK.test(new URL(link).hostname)

/** The address of a page that the server sends ready-made. English ones have no prefix. */
export const plainPath = (language: string, path = '') =>
  [language === 'en' ? '' : language, path].filter(Boolean).join('/')

/** Whether `path` may be one of those: a translated home page, the rules or the About page. */
export const isPlainPath = (path: string) => /^(\w\w|(\w\w\/)?(about|rules(\/\w+)?))$/.test(path)

/** Opens any of the game's pages in a language. */
export const languageQuery = (language: string) => `?lang=${language}`

/** What may be a language in an address such as `de` or `computer?lang=de`, from the game's root. */
export const languageNamedIn = (address: string) =>
  (/^[^#]*[?&]lang=(\w\w)/.exec(address) ?? /^(\w\w)\/?(?:[?#]|$)/.exec(address))?.[1] ?? ''
