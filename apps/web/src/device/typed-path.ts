import { parseRoomCode } from '@tenk/protocol'
import { keyIn, rulesHashIn, unescapeHash } from './route.ts'

/** Where a typed code or a pasted link leads, relative to the game's root. */
export function pathOfTyped(text: string): string | null {
  const typed = unescapeHash(text)
  // An installed game opens no links by itself, so a device's or a recovery link is pasted.
  const own = /\/(me\/(?:link|recover)#\S+)/i.exec(typed)?.[1]
  if (own) return own
  const rules = rulesHashIn(typed)
  if (rules) return rules
  const code = parseRoomCode(typed)
  if (!code) {
    const game = /\/g\/(\w+)/i.exec(typed)?.[1]
    return game
      ? `g/${game}`
      : (/\/((?:c|night)\/\w+(?:(?:#invite|\/tv#key)=[\w-]+)?)/i.exec(typed)?.[1] ?? null)
  }
  const seat = keyIn(typed, 'seat')
  if (seat) return `r/${code}#seat=${seat}`
  const key = keyIn(typed, 'key')
  return `r/${code}${/\/r\/\w+\/tv\b/i.test(typed) ? '/tv' : ''}${key ? `#key=${key}` : ''}`
}
