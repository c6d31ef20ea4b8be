import { request } from '@tenk/client'
import { api } from '../device/api.ts'
import { peekToken } from '../device/memory.ts'
import { root } from '../device/router.svelte.ts'

/** What the server needs to know of this browser to set its cookie. */
export const thisBrowser = () => ({
  root: new URL(root).pathname,
  installed: matchMedia('(display-mode: standalone)').matches,
})

/** Tries the cookie with a token that is not stored yet, so a mere visitor leaves no trace. */
export const tryCookie = () =>
  request(root, 'POST /api/me/restore', { token: peekToken(), body: thisBrowser() })

/** The server tries the cookie that is there before it sets another. */
export const renewCookie = () => api('POST /api/me/cookie', { body: thisBrowser() })
