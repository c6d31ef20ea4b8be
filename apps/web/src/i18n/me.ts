import { catalogue } from './catalogue.svelte.ts'
import en from './en/me.ts'

export const m = catalogue(en, {
  de: () => import('./de/me.ts'),
  fr: () => import('./fr/me.ts'),
  es: () => import('./es/me.ts'),
})
