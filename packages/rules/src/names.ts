export const MAX_NAME_GRAPHEMES = 15

/** Room for the longest joined emoji in every place, but not for towers of accents. */
const MAX_UNITS_PER_GRAPHEME = 16

/** Whether `text` has at most `limit` characters, as a person counts them. */
export function fitsIn(text: string, limit: number): boolean {
  if (text.length <= limit) return true
  if (text.length > limit * MAX_UNITS_PER_GRAPHEME) return false
  // Older browsers have no Segmenter; they leave the count to the server.
  if (typeof Intl.Segmenter !== 'function') return true
  return [...new Intl.Segmenter().segment(text)].length <= limit
}

/** Trims, puts a space for line breaks and other controls, and gives '' if nothing would show. */
export function tidyText(typed: string): string {
  const text = typed.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim()
  return /^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(text) ? '' : text
}

/** The name for the seat at `place` (from 1), or null if it is too long. */
export function seatName(typed: string, place: number): string | null {
  const name = tidyText(typed)
  if (name === '') return `Player ${place}`
  return fitsIn(name, MAX_NAME_GRAPHEMES) ? name : null
}
