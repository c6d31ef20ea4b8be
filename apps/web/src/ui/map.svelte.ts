import { untrack } from 'svelte'

let tables = $state(0)

export const map = {
  get isWanted(): boolean {
    return tables === 0
  },
}

/** An attachment for a screen that is a table in all but name: there is no map at a table. */
export function hideMap(): () => void {
  untrack(() => tables++)
  return () => void tables--
}
