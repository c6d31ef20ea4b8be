import { root } from '../../device/router.svelte.ts'
import { clear } from '../../device/storage.ts'

/** Clears all that this browser has kept, and loads a page anew so that nothing stays in memory. */
export function startAfresh(path = ''): void {
  clear()
  // An answer that was on its way may be saved before the page has gone.
  addEventListener('pagehide', clear)
  location.replace(root + path)
}
