import type { AlertPayload } from '@tenk/protocol'
import { noteTapped } from '../src/alerts/tapped.ts'
import type { PageMessage } from '../src/alerts/worker-message.ts'
import { root, worker } from './scope.ts'

/** A page that is frozen does not answer, and a tap may open a window only for a moment. */
const ANSWER_MS = 400

function read(data: PushMessageData | null): Partial<AlertPayload> {
  try {
    return { ...(data?.json() as object) }
  } catch {
    return {}
  }
}

/** Every push must show something, or the browser ends the subscription. */
export async function showAlert(data: PushMessageData | null): Promise<void> {
  const {
    code,
    title = '10,000',
    body,
    language,
    path = code ? `r/${code}` : '',
    waiting,
  } = read(data)
  const url = root + path
  // Safari does not replace an alert that has the same tag.
  const earlier = await worker.registration.getNotifications({ tag: url }).catch(() => [])
  for (const notification of earlier) notification.close()
  const options = {
    body,
    lang: language,
    tag: url,
    renotify: true,
    icon: `${root}icon-192.png`,
    badge: `${root}badge.png`,
    data: { code, url },
  }
  await worker.registration.showNotification(title, options)
  if (waiting !== undefined && 'setAppBadge' in navigator) {
    await navigator.setAppBadge(waiting).catch(() => undefined)
  }
}

const loadedAt = (page: Client) => page.url.replace(/[?#].*/, '')

/** `Client.url` stays the address that was loaded, wherever the page has gone since. */
function shownBy(page: Client): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = ({ data }) => resolve(data)
    setTimeout(resolve, ANSWER_MS)
    page.postMessage({ type: 'where' } satisfies PageMessage, [port2])
  })
}

/** The tab that shows an address, or else one that was opened for it. Any other is left to its game. */
async function tabFor(url: string): Promise<WindowClient | undefined> {
  const windows = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true })
  const pages = windows.filter((page) => page.url.startsWith(root))
  const shown = await Promise.all(pages.map(shownBy))
  return pages[shown.indexOf(url)] ?? pages.find((page) => loadedAt(page) === url)
}

/** Brings up the page that an alert is about. */
export async function openAlert(notification: Notification): Promise<void> {
  const { url } = notification.data as { url: string }
  notification.close()
  const [tab] = await Promise.all([tabFor(url), noteTapped(root, url).catch(() => undefined)])
  const page = (await tab?.focus().catch(() => null)) ?? (await worker.clients.openWindow(url))
  page?.postMessage({ type: 'open', url } satisfies PageMessage)
}
