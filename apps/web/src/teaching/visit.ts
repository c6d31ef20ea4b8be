// What a page has in hand is kept in its entry of the browser's history. So a reload and Back
// return to it, and a link to the page starts afresh.
import { onPageEntry } from '../device/history.ts'
import { isObject } from '../device/storage.ts'

/** Nothing in it can be trusted, since an earlier build may have written it. */
export function recallVisit(): Record<string, unknown> {
  const state: unknown = history.state
  return isObject(state) && 'visit' in state && isObject(state.visit) ? { ...state.visit } : {}
}

export function keepVisit(visit: object): void {
  onPageEntry(() => history.replaceState({ visit }, ''))
}
