import { findWorker, startWorker, tellWorker } from './worker.ts'

/** A browser that cannot reach its push service may never answer. */
const DEADLINE_MS = 20_000

const bytesOf = (key: string) =>
  Uint8Array.from(atob(key.replaceAll('-', '+').replaceAll('_', '/')), (it) => it.charCodeAt(0))

async function subscribeNow(key: string, afresh: boolean): Promise<PushSubscription> {
  const registration = await startWorker()
  const { pushManager } = registration
  const applicationServerKey = bytesOf(key)
  const earlier = await pushManager.getSubscription()
  const earlierKey = new Uint8Array(earlier?.options.applicationServerKey ?? [])
  if (afresh || earlierKey.join() !== applicationServerKey.join()) await earlier?.unsubscribe()
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })
  const note = { key, subscription: subscription.toJSON() }
  await tellWorker(registration, { type: 'subscribed', note })
  return subscription
}

/** Null if the browser's push service did not play along. `afresh` keeps no earlier subscription. */
export function subscribe(key: string, afresh: boolean): Promise<PushSubscription | null> {
  const late = new Promise<null>((resolve) => setTimeout(resolve, DEADLINE_MS, null))
  return Promise.race([subscribeNow(key, afresh).catch(() => null), late])
}

export async function currentSubscription(): Promise<PushSubscription | null> {
  return (await findWorker())?.pushManager.getSubscription().catch(() => null) ?? null
}

export async function unsubscribe(): Promise<void> {
  const registration = await findWorker()
  if (registration) void tellWorker(registration, { type: 'subscribed', note: null })
  await (await currentSubscription())?.unsubscribe().catch(() => undefined)
}
