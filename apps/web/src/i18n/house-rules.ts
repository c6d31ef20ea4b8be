import { catalogue } from './catalogue.svelte.ts'
import en from './en/house-rules.ts'

/** What the board says of the rarer rules. It loads only with them. */
export const h = catalogue(en, {
  de: () => import('./de/house-rules.ts'),
  fr: () => import('./fr/house-rules.ts'),
  es: () => import('./es/house-rules.ts'),
})
