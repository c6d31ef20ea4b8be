// Browsers remember a failed `import()` until the page is reloaded. So a part's files are fetched
// into the browser's cache first, which can be tried again, and imported only once all are there.
import { fetchFrom, type Result } from '@tenk/client'

const DEADLINE_MS = 20_000

/** The line failed, or the server is down: another attempt may work. */
class Unreachable extends Error {}

/** All parts lie in the same folder as this script. */
const resolve = (file: string) => new URL(file, import.meta.url).href

const files = new Map<string, Promise<void>>()

async function download(url: string): Promise<string> {
  const controller = new AbortController()
  const deadline = setTimeout(() => controller.abort(), DEADLINE_MS)
  try {
    const response = await fetchFrom(resolve('..'), url, { signal: controller.signal })
    if (response.ok) return await response.text()
    if (response.status !== 404) throw new Unreachable()
  } catch {
    throw new Unreachable()
  } finally {
    clearTimeout(deadline)
  }
  throw new Error(`${url} belongs to a build that the server no longer has.`)
}

const addStyles = (href: string) =>
  new Promise((onload, reject) => {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload })
    link.onerror = () => {
      link.remove()
      reject(new Unreachable())
    }
    document.head.append(link)
  })

async function fetchFile(url: string): Promise<void> {
  if (url === import.meta.url || document.querySelector(`link[href="${url}"]`)) return
  try {
    await download(url)
    if (url.endsWith('.css')) await addStyles(url)
  } catch (error) {
    files.delete(url)
    throw error
  }
}

/** @public The build wraps every `import()` in this, with the files that it needs. */
export async function loadPart<T>(load: () => Promise<T>, needs: string[]): Promise<T> {
  const urls = needs.map(resolve)
  for (const url of urls) if (!files.has(url)) files.set(url, fetchFile(url))
  await Promise.all(urls.map(async (url) => files.get(url)))
  return load()
}

/**
 * Loads every part, one at a time, so that none is missing when the line or the server goes. Running
 * one can take a few frames, so each waits for `untilCalm`.
 */
export async function loadAllParts(
  signal: AbortSignal,
  untilCalm: () => Promise<void>,
): Promise<void> {
  // The build lists them beside this script: index.json for index.js.
  const list = JSON.parse(await download(`${import.meta.url}on`)) as string[][]
  for (const needs of list) {
    if (signal.aborted) return
    await untilCalm()
    await loadPart(untilCalm, needs)
    const part = resolve(needs[0] ?? '')
    await import(/* @vite-ignore */ part)
  }
}

/** Gives the outcome of an `import()` as a request's: `unavailable` is worth another attempt. */
export async function fetchPart<T>(load: () => Promise<T>): Promise<Result<T>> {
  try {
    return { ok: true, value: await load() }
  } catch (error) {
    const code = error instanceof Unreachable ? 'unavailable' : 'not_found'
    return { ok: false, code, message: String(error) }
  }
}
