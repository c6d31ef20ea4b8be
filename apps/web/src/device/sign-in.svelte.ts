// A proxy in front of the game may have a sign-in of its own, which runs out while a page is open.
import { watchSignIn } from '@tenk/client'
import { SIGN_IN_QUERY } from './route.ts'

const pageWith = (query: string) => location.origin + location.pathname + query + location.hash

export const signIn = $state({ isNeeded: false })
watchSignIn((isNeeded) => (signIn.isNeeded = isNeeded))

/** Loads this page from the network, so that the proxy can show its own, and then lead back here. */
export const goToSignIn = () => location.replace(pageWith(SIGN_IN_QUERY))

if (location.search === SIGN_IN_QUERY) history.replaceState(history.state, '', pageWith(''))
