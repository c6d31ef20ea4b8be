import { isString, load, save } from '../device/storage.ts'
import { formats, languageIn, LANGUAGES, pickLanguage } from './language.ts'

/** As `import.meta.glob` gives them. Each file's path names its language. */
type Translations = Record<string, () => Promise<unknown>>

/** How long a screen waits for its translation. It is then shown in English until that comes. */
const PATIENCE_MS = 3000

const fetchers: ((language: string) => Promise<void>)[] = []

class Locale {
  chosen = $state(pickLanguage([load('language', isString) ?? '', ...navigator.languages]))
  /** The language on screen. It follows `chosen` once the messages are here. */
  language = $state(this.chosen)
  /** How many catalogues have been imported so far. */
  catalogues = $state(0)
  /** For numbers outside a message: `locale.format.num(score)`. */
  readonly format = $derived(formats(this.language))

  /** Fetches every catalogue imported so far in the chosen language, and switches to it. */
  async load(): Promise<void> {
    const { chosen } = this
    await Promise.all(fetchers.map((fetch) => fetch(chosen)))
    if (chosen === this.chosen) this.language = chosen
  }

  /** Resolves once `load` has ended either way, or has taken too long. */
  ready(): Promise<void> {
    return new Promise((resolve) => {
      setTimeout(resolve, PATIENCE_MS)
      this.load().then(resolve, () => resolve())
    })
  }

  /** Takes the language that a link names. Only a newcomer’s device keeps it, having none of its own. */
  follow(language: string, hasPlayed: boolean): void {
    if (!LANGUAGES.includes(language)) return
    if (hasPlayed || load('language', isString)) this.chosen = language
    else this.choose(language)
  }

  choose(language: string): void {
    this.chosen = language
    save('language', language)
  }
}

export const locale = new Locale()

/**
 * Messages that follow the device's language. A translation is typed as `typeof english`, so a
 * missing message is a type error. A folder loaded through `Lazy` may have a catalogue of its own.
 */
export function catalogue<Messages extends object>(
  english: Messages,
  translations: Translations,
): Messages {
  let fetched = $state.raw<Partial<Record<string, Messages>>>({})
  locale.catalogues = fetchers.push(async (language) => {
    const path = Object.keys(translations).find((it) => languageIn(it) === language)
    if (!path || fetched[language]) return
    const { default: messages } = (await translations[path]?.()) as { default: Messages }
    fetched = { ...fetched, [language]: messages }
  })
  return new Proxy(english, {
    get: (_, key) => Reflect.get(fetched[locale.language] ?? english, key),
  })
}
