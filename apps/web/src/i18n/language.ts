/** Each language under its own name. */
export const LANGUAGES = { en: 'English', de: 'Deutsch', fr: 'Français', es: 'Español' } as const
export type Language = keyof typeof LANGUAGES

export const isLanguage = (value: unknown): value is Language =>
  typeof value === 'string' && Object.hasOwn(LANGUAGES, value)

/** The first of a browser's preferred languages that the game speaks. */
export function pickLanguage(preferred: readonly string[]): Language {
  return preferred.map((tag) => tag.toLowerCase().split('-')[0]).find(isLanguage) ?? 'en'
}

/** Numbers, plurals and lists as one language writes them. */
export function formats(language: Language) {
  // Each is slow to make, and every file of messages comes here as it loads.
  let numbers: Intl.NumberFormat | undefined
  let plurals: Intl.PluralRules | undefined
  let lists: Intl.ListFormat | undefined
  const num = (n: number) =>
    (numbers ??= new Intl.NumberFormat(language, { maximumFractionDigits: 2 })).format(n)
  return {
    num,
    /** `share` is from 0 to 1. */
    percent: (share: number, digits = 0) =>
      share.toLocaleString(language, { style: 'percent', minimumFractionDigits: digits }),
    /** A number with its noun: "1 die", "3 dice". */
    count: (n: number, one: string, other: string) =>
      `${num(n)} ${(plurals ??= new Intl.PluralRules(language)).select(n) === 'one' ? one : other}`,
    list: (items: readonly string[]) => (lists ??= new Intl.ListFormat(language)).format(items),
  }
}
