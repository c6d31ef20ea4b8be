import { SCORE_RANGE } from '@tenk/protocol'

/** Scores are whole, so a mark before three digits sets off thousands, and one before zeros ends the number. */
const WHOLE = /^([-+−–]?) ?(\d+|[1-9]\d{0,2}(?:([.,'’ ])\d{3})(?:\3\d{3})*)(?:[.,](?:0|00|-))?$/
const UNIT = / ?(points?|punkte|puntos|pts?\.?|pkt\.?|p\.?)$/i

/** No game is won with so little: such numbers are places, tallies or counts. */
export const LEAST_WINNING_SCORE = 20

/** Null for anything that is not plainly a score. */
export function scoreIn(cell: string): number | null {
  // Most cells are plain digits, and each is read several times.
  if (/^\d{1,7}$/.test(cell)) return Number(cell)
  const text = cell
    .normalize('NFKC')
    .replace(UNIT, '')
    .replace(/^\((\d.*)\)$/, '-$1')
  const [, sign, digits] = WHOLE.exec(text) ?? []
  if (digits === undefined) return null
  const size = Number(digits.replace(/\D/g, ''))
  const score = sign && sign !== '+' ? 0 - size : size
  return score >= SCORE_RANGE.least && score <= SCORE_RANGE.most ? score : null
}

/** A score, or a try at one. */
export const looksLikeNumber = (cell: string) => /^[-+−–(~]? ?\d/.test(cell.normalize('NFKC'))

/** Dice score in fifties, which tells their scores from years, counts and serial numbers. */
export function looksThrown(cell: string): boolean {
  const score = scoreIn(cell)
  return score !== null && score % 50 === 0
}
