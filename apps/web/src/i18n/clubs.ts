import type { RefusalCode } from '@tenk/protocol'
import { catalogue } from './catalogue.svelte.ts'
import en from './en/clubs.ts'
import { explain } from './refusals.ts'

export const c = catalogue(en, {
  de: () => import('./de/clubs.ts'),
  fr: () => import('./fr/clubs.ts'),
  es: () => import('./es/clubs.ts'),
})

/** As `explain`, with the refusals that only clubs give. */
export function explainForClub(code: RefusalCode): string {
  const known: Partial<Record<RefusalCode, string>> = c.refusals
  return known[code] ?? explain(code)
}

/** Why a club refused a score pad's game. */
export function explainForPad(code: RefusalCode): string {
  const known: Partial<Record<RefusalCode, string>> = c.pad.refusals
  return known[code] ?? explainForClub(code)
}
