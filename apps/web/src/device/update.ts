import { onPageEntry } from './history.ts'

const OWN_BUILD = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content

/**
 * Reloads a page that the server's `build` has replaced. It tries once for each build, since a
 * cache in between may go on serving the old page.
 */
export function reloadFor(build: string): void {
  if (!OWN_BUILD || build === OWN_BUILD) return
  onPageEntry(() => {
    if (history.state === build) return
    history.replaceState(build, '')
    location.reload()
  })
}
