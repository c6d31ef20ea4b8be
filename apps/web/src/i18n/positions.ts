import { catalogue } from './catalogue.svelte.ts'
import en from './en/positions.ts'

/** What puzzles and analysis say. */
export const p = catalogue(en, {
  de: () => import('./de/positions.ts'),
  fr: () => import('./fr/positions.ts'),
  es: () => import('./es/positions.ts'),
})
