// Each build has a copy of its own: the page and all its files. So a page never meets another build's.
import { isPlainPath, parseRoute, SIGN_IN_QUERY } from '../src/device/route.ts'
import { cacheName, root, worker } from './scope.ts'

/** The build fills this in: the first page's script, which names the build, and every file. */
declare const BUILD: { entry: string; files: string[] }
const { entry, files } = BUILD

const COPIES = cacheName('offline ')
const COPY = COPIES + entry
/** This build's, and the one before it, for the pages that are still open. */
const COPIES_KEPT = 2
/** An entry of a copy, there while the server has another build. */
const OUTDATED = `${root}?outdated`
/** So few that a move, or a page's own request, finds room on a slow line. */
const DOWNLOADS_AT_ONCE = 2
/** The pages that are of use without the server, which open from the copy at once. */
const AT_ONCE = ['', 'computer', 'local', 'pad']
/** When one of those is asked of the server first, the copy answers after this long. */
const PATIENCE_MS = 2500

const inCopy = (url: string, cacheName = COPY) =>
  caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined)

/** Oldest first. */
const allCopies = async () => (await caches.keys()).filter((name) => name.startsWith(COPIES))

/** A file's name changes with its contents, so any copy of it will do. */
async function keptFile(url: string): Promise<Response | undefined> {
  for (const name of await allCopies().catch(() => [])) {
    const kept = await inCopy(url, name)
    if (kept) return kept
  }
  return undefined
}

/** The server's page, if it is this build's. A proxy's sign-in or error page says nothing of that. */
async function currentPage(): Promise<Response | undefined> {
  const page = await fetch(root, { cache: 'no-store' })
  const text = page.ok ? await page.text() : ''
  if (!text.includes('<meta name="build"')) return undefined
  const copy = await caches.open(COPY)
  // A kept page must not count as redirected.
  if (text.includes(entry)) return copy.delete(OUTDATED).then(() => new Response(text, page))
  await copy.put(OUTDATED, new Response())
  // Not awaited, since it waits for an installation that may be this one.
  void worker.registration.update().catch(() => undefined)
  return undefined
}

async function download(): Promise<void> {
  if (await inCopy(root)) return
  const page = await currentPage()
  if (!page) throw new Error('The server does not serve this build.')
  const copy = await caches.open(COPY)
  const left = files.map((file) => root + file)
  async function work(): Promise<void> {
    for (let url = left.pop(); url; url = left.pop()) {
      if (await inCopy(url)) continue
      const kept = await keptFile(url)
      // A redirect would have a proxy's sign-in page kept in the file's place.
      const file = kept ?? (await fetch(url, { redirect: 'error', priority: 'low' }))
      if (!file.ok || file.headers.get('content-type')?.startsWith('text/html'))
        throw new Error(`${url} did not come.`)
      await copy.put(url, file)
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work))
  // The page goes in last, so that a copy which has it is whole.
  await copy.put(root, page)
}

/** Learns of an update, and takes up the page's headers, which the server's settings may change. */
async function refreshPage(): Promise<void> {
  const page = await currentPage()
  if (page) await (await caches.open(COPY)).put(root, page)
}

let downloading: Promise<void> | undefined

/** Keeps the page and all its files. One that was cut short goes on where it stopped. */
export function keepCopy(): Promise<void> {
  return (downloading ??= download().finally(() => (downloading = undefined)))
}

/** Drops the other builds' copies that were never finished, and all but the newest of the rest. Gives whether one is left. */
async function dropOldCopies(): Promise<boolean> {
  const whole: string[] = []
  for (const name of await allCopies()) {
    if (name === COPY) continue
    if (await inCopy(root, name)) whole.push(name)
    else await caches.delete(name)
  }
  for (const name of whole.slice(0, 1 - COPIES_KEPT)) await caches.delete(name)
  return whole.length > 0
}

/** If this fails, the new worker is not installed, and the old one keeps its copy until next time. */
export async function renewCopy(): Promise<void> {
  if (await dropOldCopies()) await keepCopy()
}

/** The copy's page, with the base that the server would give it at `path`. */
async function keptPage(path: string): Promise<Response | undefined> {
  const page = await inCopy(root)
  const base = '../'.repeat(path.split('/').length - 1)
  if (!page || !base) return page
  return new Response((await page.text()).replace('<base href="./"', `<base href="${base}"`), page)
}

async function page(event: FetchEvent, path: string): Promise<Response> {
  const { request } = event
  const opensAtOnce = AT_ONCE.includes(path)
  const isReload = request.cache === 'reload' || request.cache === 'no-cache'
  const kept = opensAtOnce && !isReload && (await keptPage(path))
  if (kept) {
    const isOutdated = await inCopy(OUTDATED)
    // An outdated copy asks too: an update can be undone, or one of several servers can lag.
    event.waitUntil(refreshPage().catch(() => undefined))
    if (!isOutdated) return kept
  }
  const fresh = fetch(request)
  const working = fresh.then(
    (response) => {
      // Not every browser asks for a proxy's password when the answer comes through a worker.
      if (response.status === 401) return Response.redirect(new URL(SIGN_IN_QUERY, request.url))
      return response.status < 500 ? response : null
    },
    () => null,
  )
  const late = new Promise<null>((resolve) => opensAtOnce && setTimeout(resolve, PATIENCE_MS, null))
  const answered = await Promise.race([working, late])
  if (answered) return answered
  // The home page links the list of rules, which is not in the copy. The game's own rules are.
  if (/^(\w\w\/)?rules$/.test(path)) return Response.redirect(`${root}learn/rules`)
  return (await keptPage(path)) ?? fresh
}

/**
 * Null for all that the browser is to fetch by itself, the API and the socket among it. The kept
 * page knows nothing of any table: at a table's address it only connects, and leads home.
 */
export function answer(event: FetchEvent): Promise<Response> | null {
  const { request } = event
  if (request.method !== 'GET' || !request.url.startsWith(root)) return null
  const path = request.url.slice(root.length).replace(/[?#].*/, '')
  if (request.mode === 'navigate') {
    const isOurs = path === '' || isPlainPath(path) || parseRoute(path).page !== 'home'
    return isOurs && !request.url.includes(SIGN_IN_QUERY) ? page(event, path) : null
  }
  if (!path.startsWith('assets/')) return null
  return keptFile(root + path).then((kept) => kept ?? fetch(request))
}
