import { catalogue } from './catalogue.svelte.ts'
import en from './en/reasons.ts'

/** The sentences that say why one choice is better than another. */
export const why = catalogue(en, {
  de: () => import('./de/reasons.ts'),
  fr: () => import('./fr/reasons.ts'),
  es: () => import('./es/reasons.ts'),
})
