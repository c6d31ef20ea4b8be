import { catalogue } from '../../i18n/catalogue.svelte.ts'
import en from './en.ts'

export const plainWords = catalogue(en, import.meta.glob(['./??.ts', '!./en.ts']))
