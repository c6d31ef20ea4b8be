// Each open sheet has an entry in the browser's history, so that Back closes it and stays on the page.
import { tick } from 'svelte'
import { isObject } from './storage.ts'

let wanted = 0
let closeTopSheet: (() => void) | undefined
/** This page has asked the browser to go back, which takes a moment. */
let goingBack = false
const queued: (() => void)[] = []

function entries(): number {
  const state: unknown = history.state
  return isObject(state) && 'sheets' in state ? Number(state.sheets) : 0
}

function reconcile(): void {
  if (goingBack) return
  const keep = queued.length > 0 ? 0 : wanted
  if (entries() > keep) {
    goingBack = true
    return history.go(keep - entries())
  }
  for (const act of queued.splice(0)) act()
  for (let sheets = entries() + 1; sheets <= wanted; sheets++) history.pushState({ sheets }, '')
}

/** Keeps `count` entries above the page's own. `onBack` is called when the user leaves one. */
export function setSheetEntries(count: number, onBack?: () => void): void {
  wanted = count
  closeTopSheet = onBack
  // One sheet that gives way to another keeps its entry.
  queueMicrotask(reconcile)
}

/** Runs `act` once the page's own entry is the current one: at once, unless a sheet has one. */
export function onPageEntry(act: () => void): void {
  queued.push(act)
  reconcile()
}

addEventListener('popstate', () => {
  if (!goingBack && entries() < wanted) closeTopSheet?.()
  goingBack = false
  void tick().then(reconcile)
})

// A reload closes the sheets, and leaves their entries.
reconcile()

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
