import { CODE_ALPHABET, CODE_LENGTH, parseRoomCode } from '@tenk/protocol'
import { keyIn, rulesHashIn, unescapeHash } from './route.ts'

const HALF = `[${CODE_ALPHABET}]{${CODE_LENGTH / 2}}`
/** It only looks ahead, so that in "the 3VJ CKW" both pairs are found. */
const CODE_WORD = new RegExp(
  `(?:^(?:r/)?|[^\\p{L}\\d/])(?=(${HALF}[ –-]?${HALF})(?![\\p{L}\\d]))`,
  'giu',
)

/**
 * The one code among other words. A word such as "change" could be a code too, so the likelier
 * kinds come first: capitals with a digit, any with a digit, capitals, and the last word.
 */
function codeAmongWords(typed: string): string | null {
  const text = typed.normalize('NFKC').replace(/\p{Cf}|[\s\p{P}]+$/gu, '')
  const words = [...text.matchAll(CODE_WORD)].map(([, word = '']) => word)
  const withDigit = words.filter((word) => /\d/.test(word))
  const isCapitals = (word: string) => word === word.toUpperCase()
  const likeliest = [
    withDigit.filter(isCapitals),
    withDigit,
    words.filter(isCapitals),
    words.filter((word) => text.endsWith(word)),
  ].find((kind) => kind.length > 0)
  const [code = null, another] = new Set(likeliest?.map(parseRoomCode))
  return another ? null : code
}

/** Undoes the escapes of a link that a messenger or a mail filter has put inside its own. */
const unwrap = (text: string) =>
  /%2F%2F/i.test(text)
    ? text.replace(/%(?:2[356F]|3[ADF])/gi, (sign) => decodeURIComponent(sign))
    : text

/** Where a typed code or a pasted link or message leads, relative to the game's root. */
export function pathOfTyped(text: string): string | null {
  const typed = unescapeHash(unwrap(text))
  // An installed game opens no links by itself, so a device's or a recovery link is pasted.
  const own = /\/(me\/(?:link|recover)#\S+)/i.exec(typed)?.[1]
  if (own) return own
  const rules = rulesHashIn(typed)
  if (rules) return rules
  const code = parseRoomCode(typed)
  if (!code) {
    const game = /\/g\/(\w+)/i.exec(typed)?.[1]
    if (game) return `g/${game}`
    const club = /\/((?:c|night)\/\w+(?:(?:#invite|\/tv#key)=[\w-]+)?)/i.exec(typed)?.[1]
    const spoken = codeAmongWords(typed)
    return club ?? (spoken && `r/${spoken}`)
  }
  const seat = keyIn(typed, 'seat')
  if (seat) return `r/${code}#seat=${seat}`
  const key = keyIn(typed, 'key')
  return `r/${code}${/\/r\/\w+\/tv\b/i.test(typed) ? '/tv' : ''}${key ? `#key=${key}` : ''}`
}
