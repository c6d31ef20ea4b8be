import { catalogue } from '../../../i18n/catalogue.svelte.ts'
import en from './en.ts'

/** The practice turn. */
export const practiceWords = catalogue(en, import.meta.glob(['./??.ts', '!./en.ts']))
