import { catalogue } from './catalogue.svelte.ts'
import en from './en/people.ts'

export const m = catalogue(en, {
  de: () => import('./de/people.ts'),
  fr: () => import('./fr/people.ts'),
  es: () => import('./es/people.ts'),
})
