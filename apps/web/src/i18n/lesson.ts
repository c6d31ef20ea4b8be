import { catalogue } from './catalogue.svelte.ts'
import en from './en/lesson.ts'

/** The lesson on how to play. */
export const l = catalogue(en, {
  de: () => import('./de/lesson.ts'),
  fr: () => import('./fr/lesson.ts'),
  es: () => import('./es/lesson.ts'),
})
