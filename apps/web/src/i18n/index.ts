import { catalogue } from './catalogue.svelte.ts'
import en from './en/index.ts'
import { TRANSLATIONS } from './language.ts'

export { locale } from './catalogue.svelte.ts'

export const t = catalogue(en, TRANSLATIONS)
