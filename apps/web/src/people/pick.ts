import { mount, unmount, type Component } from 'svelte'
import Lazy from '../ui/Lazy.svelte'

export interface Picking extends Record<string, unknown> {
  title: string
  detail: string
  labels: string[]
  /** Gets an index into `labels`, or -1 if the sheet was closed. */
  onpick: (place: number) => void
}

const load = () => import('./PickSheet.svelte')

/** Asks a question that has several answers, over whatever is open. Null if it is closed without one. */
export function pick<Value>(
  title: string,
  detail: string,
  options: { label: string; value: Value }[],
): Promise<Value | null> {
  return new Promise((resolve) => {
    function onpick(place: number) {
      void unmount(sheet)
      resolve(options[place]?.value ?? null)
    }
    const props: Picking = { title, detail, labels: options.map(({ label }) => label), onpick }
    const all = { load, props, onclose: () => onpick(-1) }
    const sheet = mount(Lazy as Component<typeof all>, { target: document.body, props: all })
  })
}
