import { catalogue } from '../../i18n/catalogue.svelte.ts'
import en from './en.ts'

/** Turning alerts on. The alerts themselves are worded by the server. */
export const alertWords = catalogue(en, import.meta.glob(['./??.ts', '!./en.ts']))
