import de from './de.ts'
import en from './en.ts'
import es from './es.ts'
import fr from './fr.ts'

export type Words = typeof en

export const WORDS = { en, de, fr, es }
type Language = keyof typeof WORDS

const isLanguage = (tag: string): tag is Language => Object.hasOwn(WORDS, tag)

/** The first language that the game speaks in a tag, or in a list such as Accept-Language. */
export function languageOf(tags = ''): Language {
  const named = tags.split(',').map((tag) => /[a-z]+/.exec(tag.toLowerCase())?.[0] ?? '')
  return named.find(isLanguage) ?? 'en'
}
