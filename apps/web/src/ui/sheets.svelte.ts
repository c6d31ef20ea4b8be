import type { Snippet } from 'svelte'
import { setSheetEntries } from '../device/history.ts'

interface OpenSheet {
  /** A sheet that is still loading has none. Back closes it, but it covers nothing. */
  id?: string
  /** Closes the sheet, or asks first if that would lose something. */
  dismiss: () => void
}

class Sheets {
  /** Topmost last. All beneath the top one is inert, so it shows the banner and the announcements. */
  open = $state.raw<OpenSheet[]>([])
  /** Shown under the top sheet's title: whatever needs an answer on the page beneath. */
  banner = $state.raw<Snippet>()

  /** Svelte shows an effect's teardown the old value of `open`, so the list is kept here as well. */
  private list: OpenSheet[] = []

  /** Returns the way to remove it. */
  add(sheet: OpenSheet): () => void {
    this.set([...this.list, sheet])
    return () => this.set(this.list.filter((each) => each !== sheet))
  }

  private set(list: OpenSheet[]): void {
    this.list = list
    this.open = list.filter(({ id }) => id)
    setSheetEntries(list.length, list.at(-1)?.dismiss)
  }
}

export const sheets = new Sheets()
