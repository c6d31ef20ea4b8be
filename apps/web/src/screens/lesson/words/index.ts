import { catalogue } from '../../../i18n/catalogue.svelte.ts'
import en from './en.ts'

/** The lesson on how to play. */
export const lessonWords = catalogue(en, import.meta.glob(['./??.ts', '!./en.ts']))
