import './ui/theme.css'
import './ui/controls.css'
import { mount } from 'svelte'
import App from './app/App.svelte'
import { keepTranslationCurrent } from './device/translation.ts'
import { locale } from './i18n/index.ts'
import { allowOverlappingTaps } from './ui/overlapping-taps.ts'
import { guardTaps } from './ui/tap-guard.ts'

guardTaps()
allowOverlappingTaps()
keepTranslationCurrent()
void locale.ready().then(() => mount(App, { target: document.body }))
