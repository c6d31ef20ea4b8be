import { catalogue } from './catalogue.svelte.ts'
import en from './en/review.ts'

export const m = catalogue(en, {
  de: () => import('./de/review.ts'),
  fr: () => import('./fr/review.ts'),
  es: () => import('./es/review.ts'),
})
