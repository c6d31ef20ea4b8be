import { catalogue } from './catalogue.svelte.ts'
import en from './en/index.ts'

export { locale } from './catalogue.svelte.ts'

export const t = catalogue(en, {
  de: () => import('./de/index.ts'),
  fr: () => import('./fr/index.ts'),
  es: () => import('./es/index.ts'),
})
