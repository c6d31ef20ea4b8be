// The pages that are read without a script. The build runs this once, and no browser ever does.
import '../ui/theme.css'
import '../ui/controls.css'
import type { PlainPage } from '@tenk/protocol'
import { PRESET_NAMES, PRESETS } from '@tenk/rules'
import { render } from 'svelte/server'
import { plainPath } from '../device/route.ts'
import { locale, t } from '../i18n/index.ts'
import { LANGUAGES } from '../i18n/language.ts'
import { summaryOf } from '../rules/wording.ts'
import About from './About.svelte'
import AllRules from './AllRules.svelte'
import Home from './Home.svelte'
import { pathOfRules } from './paths.ts'
import Rules from './Rules.svelte'
import { plainWords as words } from './words/index.ts'

type Draft = Pick<PlainPage, 'kind' | 'path' | 'title' | 'description' | 'body'>

/** In the language that is current, with paths that do not name it yet. */
const drafts = (): Draft[] => [
  {
    kind: 'home',
    path: '',
    title: t.home.title,
    description: words.home.description,
    body: render(Home).body,
  },
  {
    kind: 'rules',
    path: 'rules',
    title: `${words.all.title} · ${t.app.name}`,
    description: words.all.description,
    body: render(AllRules).body,
  },
  ...PRESET_NAMES.map((preset): Draft => {
    const name = t.rules.presets[preset]
    return {
      kind: 'rules',
      path: pathOfRules(preset),
      title: words.rules.title(name),
      description: words.rules.description(name, summaryOf(PRESETS[preset])),
      body: render(Rules, { props: { preset } }).body,
    }
  }),
  {
    kind: 'about',
    path: 'about',
    title: `${t.app.about} · ${t.app.name}`,
    description: words.about,
    body: render(About).body,
  },
]

export async function renderPages(): Promise<PlainPage[]> {
  const pages: PlainPage[] = []
  for (const language of LANGUAGES) {
    locale.chosen = language
    await locale.load()
    for (const { path, body, ...draft } of drafts()) {
      pages.push({
        ...draft,
        language,
        path: plainPath(language, path),
        translations: Object.fromEntries(LANGUAGES.map((each) => [each, plainPath(each, path)])),
        // Svelte's comments are for a script that takes a page over.
        body: body.replace(/<!--.*?-->/g, ''),
        aboutLink: `<a class="link" href="${plainPath(language, 'about')}">${t.app.about}</a>`,
      })
    }
  }
  return pages
}
