/** The first page's messages in each language but English. A new language is a folder beside these. */
export const TRANSLATIONS = import.meta.glob(['./??/index.ts', '!./en/index.ts'])

/** The language in a path such as `./de/index.ts` or `./de.ts`. */
export const languageIn = (path: string) => path.slice(2, 4)

export const LANGUAGES = ['en', ...Object.keys(TRANSLATIONS).map(languageIn)]

/** A language under its own name. */
export function nameOfLanguage(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1)
}

/** The first of a browser's preferred languages that the game speaks. */
export function pickLanguage(preferred: readonly string[]): string {
  const named = preferred.map((tag) => tag.toLowerCase().replace(/-.*/, ''))
  return named.find((language) => LANGUAGES.includes(language)) ?? 'en'
}

/** Numbers, plurals and lists as one language writes them. */
export function formats(language: string) {
  // Each is slow to make, and every file of messages comes here as it loads.
  let numbers: Intl.NumberFormat | undefined
  let plurals: Intl.PluralRules | undefined
  let lists: Intl.ListFormat | undefined
  const percents: Partial<Record<number, Intl.NumberFormat>> = {}
  const num = (n: number) =>
    (numbers ??= new Intl.NumberFormat(language, { maximumFractionDigits: 2 })).format(n)
  return {
    num,
    /** `share` is from 0 to 1. */
    percent: (share: number, digits = 0) =>
      (percents[digits] ??= new Intl.NumberFormat(language, {
        style: 'percent',
        minimumFractionDigits: digits,
      })).format(share),
    /** A number with its noun: "1 die", "3 dice". */
    count: (n: number, one: string, other: string) =>
      `${num(n)} ${(plurals ??= new Intl.PluralRules(language)).select(n) === 'one' ? one : other}`,
    list: (items: readonly string[]) => (lists ??= new Intl.ListFormat(language)).format(items),
  }
}
