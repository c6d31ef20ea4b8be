import type { PresetName } from '@tenk/rules'
import { languageQuery, plainPath } from '../device/route.ts'
import { locale } from '../i18n/index.ts'

export const pathOfRules = (preset: PresetName) => `rules/${preset.toLowerCase()}`

/** A link to another plain page. An empty address would lead to the same one in some readers. */
export const toPage = (path: string, language = locale.language) =>
  plainPath(language, path) || './'

/** A link into the game, which goes on in this page's language. */
export const toGame = (path: string) => path + languageQuery(locale.language)
