import { root } from '../device/router.svelte.ts'
import type { WorkerMessage } from './worker-message.ts'

export async function startWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register(`${root}sw.js`)
  return navigator.serviceWorker.ready
}

/** The worker, if it has been registered. One for a wider scope belongs to another app. */
export async function findWorker(): Promise<ServiceWorkerRegistration | undefined> {
  if (!('serviceWorker' in navigator)) return undefined
  const found = await navigator.serviceWorker.getRegistration(root).catch(() => undefined)
  return found?.scope === root ? found : undefined
}

export function tellWorker({ active }: ServiceWorkerRegistration, message: WorkerMessage) {
  return new Promise<boolean>((resolve) => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = ({ data }) => resolve(data === true)
    if (active) active.postMessage(message, [port2])
    else resolve(false)
  })
}
