import { catalogue } from '../../i18n/catalogue.svelte.ts'
import en from './en.ts'

/** What is said of the rivals. Their names are `t.seat.levels`, which every table needs. */
export const rivalWords = catalogue(en, import.meta.glob(['./??.ts', '!./en.ts']))
