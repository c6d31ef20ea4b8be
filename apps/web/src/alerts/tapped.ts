// The service worker and the pages both use this, so it knows nothing of either.

/** Long enough for an app to start on a slow line. */
const FRESH_MS = 60_000

const cacheOf = (root: string) => `${root} tapped`

/** Keeps the address of a tapped alert, since an iPhone may open the app without it. */
export async function noteTapped(root: string, url: string): Promise<void> {
  const cache = await caches.open(cacheOf(root))
  await cache.put(root, new Response(JSON.stringify({ url, at: Date.now() })))
}

/** Gives that address once, to one page, and only just after the tap. */
export async function takeTapped(root: string): Promise<string | undefined> {
  const kept = await caches.match(root, { cacheName: cacheOf(root) })
  if (!kept) return undefined
  const { url, at } = (await kept.json()) as { url: string; at: number }
  const isFirst = await caches.delete(cacheOf(root))
  return isFirst && Math.abs(Date.now() - at) < FRESH_MS ? url : undefined
}
