import { catalogue } from './catalogue.svelte.ts'
import en from './en/sheets.ts'

/** Messages of the parts that load on demand, kept apart so that they load with them. */
export const s = catalogue(en, {
  de: () => import('./de/sheets.ts'),
  fr: () => import('./fr/sheets.ts'),
  es: () => import('./es/sheets.ts'),
})
