import { catalogue } from './catalogue.svelte.ts'
import en from './en/night.ts'

export const n = catalogue(en, {
  de: () => import('./de/night.ts'),
  fr: () => import('./fr/night.ts'),
  es: () => import('./es/night.ts'),
})
