import { catalogue } from './catalogue.svelte.ts'
import en from './en/history.ts'

/** The home page of someone who has played, their games and their figures. */
export const h = catalogue(en, {
  de: () => import('./de/history.ts'),
  fr: () => import('./fr/history.ts'),
  es: () => import('./es/history.ts'),
})
