import type { RefusalCode } from '@tenk/protocol'
import { catalogue } from '../../i18n/catalogue.svelte.ts'
import en from './en.ts'
import { explain } from '../../i18n/refusals.ts'

export const clubWords = catalogue(en, import.meta.glob(['./??.ts', '!./en.ts']))

/** As `explain`, with the refusals that only clubs give. */
export function explainForClub(code: RefusalCode): string {
  const known: Partial<Record<RefusalCode, string>> = clubWords.refusals
  return known[code] ?? explain(code)
}

/** Why a club refused a score pad's game. */
export function explainForPad(code: RefusalCode): string {
  const known: Partial<Record<RefusalCode, string>> = clubWords.pad.refusals
  return known[code] ?? explainForClub(code)
}
