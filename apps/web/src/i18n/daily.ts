import { catalogue } from './catalogue.svelte.ts'
import en from './en/daily.ts'

export const d = catalogue(en, {
  de: () => import('./de/daily.ts'),
  fr: () => import('./fr/daily.ts'),
  es: () => import('./es/daily.ts'),
})
