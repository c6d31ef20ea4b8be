// The build puts this into the page itself. It starts what would otherwise wait for the game's
// script. That script asks for the same again, so nothing is lost if any of this fails.
import { openEarly } from '@tenk/client'
import { languageNamedIn } from './device/route.ts'

/** The build fills this in: the file with the first page's messages, for each language. */
declare const MESSAGES: Record<string, string | undefined>

// This hides the home page's plain text before it is ever drawn.
document.documentElement.classList.add('scripted')

// A bookmark may hold a proxy's password, which would get into every address that the page makes.
// The browser has noted it by now, so the page is loaded again without it.
if (new URL(document.baseURI).username) {
  stop()
  location.replace(location.origin + location.pathname + location.search + location.hash)
}

const code = /\/r\/([A-Z\d]{6})(\/tv)?$/.exec(location.pathname)?.[1]
if (code) openEarly(document.baseURI, code)

// Only a guess, but whoever has chosen another language has been here before, and has its file.
const named = languageNamedIn(location.href.slice(document.baseURI.length))
const messages = MESSAGES[named] ?? MESSAGES[navigator.language.slice(0, 2)]
if (messages) fetch(messages).catch(() => undefined)
