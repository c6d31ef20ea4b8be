import { catalogue } from './catalogue.svelte.ts'
import en from './en/index.ts'

export { locale } from './catalogue.svelte.ts'

export const t = catalogue(en, import.meta.glob(['./??/index.ts', '!./en/index.ts']))
