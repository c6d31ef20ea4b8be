import { catalogue } from './catalogue.svelte.ts'
import en from './en/night.ts'

export const nightWords = catalogue(en, import.meta.glob(['./??/night.ts', '!./en/night.ts']))
