import { SIGN_IN_QUERY } from '../src/device/route.ts'
import { cacheName, root, worker } from './scope.ts'

/** The build fills this in: the first page's script, which names the build, and every file. */
declare const BUILD: { entry: string; files: string[] }
const { entry, files } = BUILD

const COPIES = cacheName('offline ')
const COPY = COPIES + entry
const DOWNLOADS_AT_ONCE = 4
/** On a line that is slower than this, the pad opens from the copy. */
const PATIENCE_MS = 4000

const inCopy = (url: string) =>
  caches.match(url, { cacheName: COPY, ignoreVary: true }).catch(() => undefined)

const allCopies = async () => (await caches.keys()).filter((name) => name.startsWith(COPIES))

async function download(): Promise<void> {
  if (await inCopy(root)) return
  const page = await fetch(root, { cache: 'no-store' })
  if (!page.ok || !(await page.clone().text()).includes(entry)) {
    // The server may have a newer build, whose worker makes the copy once it sees that one is wanted.
    await caches.open(COPY)
    void worker.registration.update().catch(() => undefined)
    throw new Error('The server does not serve this build.')
  }
  const copy = await caches.open(COPY)
  const left = files.map((file) => root + file)
  async function work(): Promise<void> {
    for (let url = left.pop(); url; url = left.pop()) {
      // A redirect would have a proxy's sign-in page kept in the file's place.
      if (!(await inCopy(url))) await copy.add(new Request(url, { redirect: 'error' }))
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work))
  // The page goes in last, so that a copy which has it is whole. It must not count as redirected.
  await copy.put(root, new Response(page.body, page))
}

let downloading: Promise<void> | undefined

/** Keeps the page and all its files, in every language. Only the pad asks for this. */
export function keepCopy(): Promise<void> {
  return (downloading ??= download().finally(() => (downloading = undefined)))
}

/** If this fails, the new worker is not installed, and the old one keeps its copy until next time. */
export async function renewCopy(): Promise<void> {
  if ((await allCopies()).length > 0) await keepCopy()
}

export async function dropOldCopies(): Promise<void> {
  for (const name of await allCopies()) if (name !== COPY) await caches.delete(name)
}

/** The server always comes first, so that nobody stays on an old build while it can be reached. */
async function page(request: Request, isPad: boolean): Promise<Response> {
  const fresh = fetch(request)
  const working = fresh.then(
    (response) => {
      // Not every browser asks for a proxy's password when the answer comes through a worker.
      if (response.status === 401) return Response.redirect(new URL(SIGN_IN_QUERY, request.url))
      return response.status < 500 ? response : null
    },
    () => null,
  )
  const late = new Promise<null>((resolve) => isPad && setTimeout(resolve, PATIENCE_MS, null))
  return (await Promise.race([working, late])) ?? (await inCopy(root)) ?? fresh
}

/** Null for all that the browser is to fetch by itself, the API and the socket among it. */
export function answer(request: Request): Promise<Response> | null {
  if (request.method !== 'GET' || !request.url.startsWith(root)) return null
  const path = request.url.slice(root.length).replace(/[?#].*/, '')
  // An installed app starts at the home page, which leads to the pad.
  if (request.mode === 'navigate') {
    if (request.url.includes(SIGN_IN_QUERY)) return null
    return path === 'pad' || path === '' ? page(request, path === 'pad') : null
  }
  if (!files.includes(path)) return null
  // A file's name changes with its contents, so a copy of it is never out of date.
  return inCopy(root + path).then((kept) => kept ?? fetch(request))
}
