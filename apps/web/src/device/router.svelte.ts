import { onPageEntry, setSheetEntries } from './history.ts'
import { parseRoute, unescapeHash } from './route.ts'

/** The game's root, ending in a slash. It may be a sub-path. */
export const root = document.baseURI.replace(/[?#].*/, '').replace(/[^/]*$/, '')

// The server's base is relative, and would drift as the address changes.
document.querySelector('base')?.setAttribute('href', root)

const meant = unescapeHash(location.href)
if (meant !== location.href) history.replaceState(null, '', meant)

const here = () => location.origin + location.pathname

class Router {
  private address = $state(here())
  hash = $state(location.hash)
  readonly route = $derived(parseRoute(this.address.slice(root.length)))

  /** `path` is relative to the root, as in a link. */
  go(path: string): void {
    setSheetEntries(0)
    onPageEntry(() => {
      history.pushState(null, '', path || root)
      this.sync()
      scrollTo(0, 0)
    })
  }

  /** As `go`, but Back does not return to this page. */
  replace(path: string): void {
    onPageEntry(() => {
      history.replaceState(history.state, '', path)
      this.sync()
    })
  }

  dropHash(): void {
    this.replace(here())
  }

  readonly sync = (): void => {
    this.address = here()
    this.hash = location.hash
  }

  /** Follows a plain click on a link to one of the game's pages without loading anything. */
  readonly follow = (event: MouseEvent): void => {
    const link = event.target instanceof Element ? event.target.closest('a') : null
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey
    if (!link || link.target || link.hasAttribute('download') || modified) return
    if (!link.href.startsWith(root) || link.href.startsWith(`${root}api/`)) return
    event.preventDefault()
    this.go(link.href)
  }
}

export const router = new Router()
