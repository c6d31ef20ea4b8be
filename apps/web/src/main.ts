import './ui/theme.css'
import './ui/controls.css'
import { mount } from 'svelte'
import App from './app/App.svelte'
import { hasToken } from './device/memory.ts'
import { languageNamedIn } from './device/route.ts'
import { root } from './device/router.svelte.ts'
import { keepTranslationCurrent } from './device/translation.ts'
import { locale } from './i18n/index.ts'
import { allowOverlappingTaps } from './ui/overlapping-taps.ts'
import { guardTaps } from './ui/tap-guard.ts'

document.getElementById('plain')?.remove()
locale.follow(languageNamedIn(location.href.slice(root.length)), hasToken())
guardTaps()
allowOverlappingTaps()
keepTranslationCurrent()
void locale.ready().then(() => mount(App, { target: document.body }))
