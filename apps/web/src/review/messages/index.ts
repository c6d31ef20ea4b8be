import { catalogue } from '../../i18n/catalogue.svelte.ts'
import en from './en.ts'

export const m = catalogue(en, {
  de: () => import('./de.ts'),
  fr: () => import('./fr.ts'),
  es: () => import('./es.ts'),
})
