import { catalogue } from '../../i18n/catalogue.svelte.ts'
import en from './en.ts'

/** What the board says of the rarer rules.  */
export const houseWords = catalogue(en, import.meta.glob(['./??.ts', '!./en.ts']))
