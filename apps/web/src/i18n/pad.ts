import { catalogue } from './catalogue.svelte.ts'
import en from './en/pad.ts'

export const p = catalogue(en, {
  de: () => import('./de/pad.ts'),
  fr: () => import('./fr/pad.ts'),
  es: () => import('./es/pad.ts'),
})
