import { catalogue } from './catalogue.svelte.ts'
import en from './en/history.ts'

/** The home page of someone who has played, their games and their figures. */
export const historyWords = catalogue(en, import.meta.glob(['./??/history.ts', '!./en/history.ts']))
