import { catalogue } from '../../i18n/catalogue.svelte.ts'
import en from './en.ts'

/** What puzzles and analysis say. */
export const positionWords = catalogue(en, import.meta.glob(['./??.ts', '!./en.ts']))
