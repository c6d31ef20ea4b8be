import { catalogue } from './catalogue.svelte.ts'
import en from './en/sheets.ts'

/** Messages of the parts that load on demand, kept apart so that they load with them. */
export const sheetWords = catalogue(en, import.meta.glob(['./??/sheets.ts', '!./en/sheets.ts']))
