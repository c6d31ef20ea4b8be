import { randomBytes } from 'node:crypto'
import { fitsIn, tidyText } from '@tenk/rules'
import { drawCode } from '../../lib/draw-code.ts'

/** Longer than a table's code, so that neither is taken for the other. */
const CLUB_CODE_LENGTH = 8

export const drawClubCode = () => drawCode(CLUB_CODE_LENGTH)

/** A code as it is stored, whatever case it was typed in. */
export const clubCodeOf = (typed: string) => typed.replace(/[^a-z\d]/gi, '').toUpperCase()

/** Hex survives a messenger that changes case or cuts punctuation off a link. */
export const drawInvite = () => randomBytes(16).toString('hex')

export const drawMemberId = () => randomBytes(8).toString('hex')

/** Null if nothing would show, or if it is too long. */
export function nameWithin(typed: string, limit: number): string | null {
  const name = tidyText(typed)
  return name !== '' && fitsIn(name, limit) ? name : null
}
