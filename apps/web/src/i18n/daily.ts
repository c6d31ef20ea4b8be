import { catalogue } from './catalogue.svelte.ts'
import en from './en/daily.ts'

export const dailyWords = catalogue(en, import.meta.glob(['./??/daily.ts', '!./en/daily.ts']))
