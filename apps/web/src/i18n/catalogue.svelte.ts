import { load, save } from '../device/storage.ts'
import { formats, isLanguage, pickLanguage, type Language } from './language/index.ts'

type Translations<Messages> = Record<Exclude<Language, 'en'>, () => Promise<{ default: Messages }>>

const fetchers: ((language: Language) => Promise<void>)[] = []

class Locale {
  language = $state(load('language', isLanguage) ?? pickLanguage(navigator.languages))
  /** For numbers outside a message: `locale.format.num(score)`. */
  readonly format = $derived(formats(this.language))

  /** Resolves once every catalogue imported so far has this language, or has failed to get it. */
  async ready(language = this.language): Promise<void> {
    await Promise.allSettled(fetchers.map((fetch) => fetch(language)))
  }

  async choose(language: Language): Promise<void> {
    await this.ready(language)
    this.language = language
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
  translations: Translations<Messages>,
): Messages {
  let fetched = $state.raw<Partial<Record<Language, Messages>>>({})
  fetchers.push(async (language) => {
    if (language === 'en' || fetched[language]) return
    const { default: messages } = await translations[language]()
    fetched = { ...fetched, [language]: messages }
  })
  return new Proxy(english, {
    get: (_, key) => Reflect.get(fetched[locale.language] ?? english, key),
  })
}
