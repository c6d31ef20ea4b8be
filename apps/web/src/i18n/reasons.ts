import { catalogue } from './catalogue.svelte.ts'
import en from './en/reasons.ts'

/** The sentences that say why one choice is better than another. */
export const reasonWords = catalogue(en, import.meta.glob(['./??/reasons.ts', '!./en/reasons.ts']))
