import type { AlertPayload } from '@tenk/protocol'
import { root, worker } from './scope.ts'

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

/** Brings up the page that an alert is about. A page at another table is left to its game. */
export async function openAlert(notification: Notification): Promise<void> {
  const { url } = notification.data as { url: string }
  notification.close()
  const pages = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true })
  const open = pages.find((page) => page.url.replace(/[?#].*/, '') === url)
  const focused = await open?.focus().catch(() => null)
  if (!focused) await worker.clients.openWindow(url)
}
