import { root, router } from '../device/router.svelte.ts'
import { isInstalled } from './obstacle.ts'
import { takeTapped } from './tapped.ts'
import type { PageMessage } from './worker-message.ts'

const here = () => location.origin + location.pathname
const take = () => takeTapped(root).catch(() => undefined)

function open(url: string | undefined): void {
  if (url?.startsWith(root) && url !== here()) router.go(url)
}

function onmessage({ data, ports }: MessageEvent<PageMessage>): void {
  if (data.type === 'where') return ports[0]?.postMessage(here())
  open(data.url)
  void take()
}

/** An app has one window, so a tap was meant for it. In a browser it may be for another tab. */
function onvisibilitychange(): void {
  if (!document.hidden && isInstalled()) void take().then(open)
}

/** Leads this page to where a tapped alert points. Gives the way to stop that. */
export function followTaps(): (() => void) | undefined {
  if (!('serviceWorker' in navigator)) return undefined
  const stopping = new AbortController()
  const { signal } = stopping
  navigator.serviceWorker.addEventListener('message', onmessage, { signal })
  document.addEventListener('visibilitychange', onvisibilitychange, { signal })
  // An app that was opened without the address starts at the home page.
  void take().then((url) => here() === root && open(url))
  return () => stopping.abort()
}
