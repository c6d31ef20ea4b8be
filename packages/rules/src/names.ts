import type { BotLevel } from './record.ts'

export const MAX_NAME_GRAPHEMES = 15
/** In UTF-8, for any text that people type. */
export const MAX_TEXT_BYTES = 2400

/** Room for the longest joined emoji in every place, but not for towers of accents. */
const MAX_UNITS_PER_GRAPHEME = 16

let segmenter: Intl.Segmenter | undefined

/** Whether `text` has at most `limit` characters, as a person counts them, and is within `MAX_TEXT_BYTES`. */
export function fitsIn(text: string, limit: number): boolean {
  if (text.length > Math.min(limit * MAX_UNITS_PER_GRAPHEME, MAX_TEXT_BYTES)) return false
  if (new TextEncoder().encode(text).length > MAX_TEXT_BYTES) return false
  // Older browsers have no Segmenter; they leave the count to the server.
  if (text.length <= limit || typeof Intl.Segmenter !== 'function') return true
  segmenter ??= new Intl.Segmenter()
  const characters = segmenter.segment(text)[Symbol.iterator]()
  for (let count = 0; count <= limit; count++) if (characters.next().done) return true
  return false
}

/** Trims, puts a space for line breaks and other controls, and gives '' if nothing would show. */
export function tidyText(typed: string): string {
  const text = typed.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim()
  return /^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(text) ? '' : text
}

/** What is left of a name without its case, its spacing and its kind of apostrophe. */
export const nameKey = (name: string) =>
  tidyText(name)
    .replace(/[‘’‛ʼʻ`´′]/g, "'")
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, '')

export const isSameName = (one: string, other: string) => nameKey(one) === nameKey(other)

/** The name for the seat at `place` (from 1), or null if it is too long. */
export function seatName(typed: string, place: number): string | null {
  const name = tidyText(typed)
  if (name === '') return `Player ${place}`
  return fitsIn(name, MAX_NAME_GRAPHEMES) ? name : null
}

/** What a bot is called until the host renames it. */
export const BOT_NAMES: Readonly<Record<BotLevel, string>> = {
  timid: 'Mouse (bot)',
  reckless: 'Bull (bot)',
  easy: 'Squirrel (bot)',
  sharp: 'Fox (bot)',
  steady: 'Tortoise (bot)',
  perfect: 'Owl (bot)',
}

/** The names that earlier releases stored. */
const FORMER_BOT_NAMES: Partial<typeof BOT_NAMES> = {
  easy: 'Easy bot',
  steady: 'Steady bot',
  perfect: 'Perfect bot',
}

export type MadeUpName = { kind: 'player'; place: number } | { kind: 'bot'; level: BotLevel }

/** Recognises a name that the server made up, so that a page can show it in its own language. */
export function madeUpName(name: string, bot?: BotLevel | null): MadeUpName | null {
  if (bot && [BOT_NAMES[bot], FORMER_BOT_NAMES[bot]].includes(name))
    return { kind: 'bot', level: bot }
  const place = /^Player ([1-9]|10)$/.exec(name)?.[1]
  return place ? { kind: 'player', place: Number(place) } : null
}
