import { catalogue } from '../../../i18n/catalogue.svelte.ts'
import en from './en.ts'

/** What each rival says at a big moment. */
export const rivalLines = catalogue(en, import.meta.glob(['./??.ts', '!./en.ts']))
