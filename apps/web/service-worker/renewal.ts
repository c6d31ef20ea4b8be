import { request } from '@tenk/client'
import type { PushTarget } from '@tenk/protocol'
import type { SubscriptionNote } from '../src/alerts/worker-message.ts'
import { cacheName, root, worker } from './scope.ts'

// Not every browser says which subscription it has ended, so the worker keeps a note of it.
const CACHE = cacheName('subscription')

export async function noteSubscription(note: SubscriptionNote | null): Promise<void> {
  if (!note) return void (await caches.delete(CACHE))
  await (await caches.open(CACHE)).put(root, new Response(JSON.stringify(note)))
}

/** If this fails, the next page that is opened puts it right. */
export async function renewSubscription(given: PushSubscription | null): Promise<void> {
  const kept = await caches.match(root, { cacheName: CACHE })
  if (!kept) return
  const { key, subscription: old } = (await kept.json()) as SubscriptionNote
  const options = { userVisibleOnly: true, applicationServerKey: key }
  const fresh = given ?? (await worker.registration.pushManager.subscribe(options))
  const subscription = fresh.toJSON() as PushTarget
  const { ok } = await request(root, 'POST /api/alerts/renew', {
    body: { old: old as PushTarget, subscription },
  })
  if (ok) await noteSubscription({ key, subscription })
}
