import { catalogue } from './catalogue.svelte.ts'
import en from './en/alerts.ts'

/** Turning alerts on. The alerts themselves are worded by the server. */
export const a = catalogue(en, {
  de: () => import('./de/alerts.ts'),
  fr: () => import('./fr/alerts.ts'),
  es: () => import('./es/alerts.ts'),
})
