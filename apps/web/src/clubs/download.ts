import { fetchFrom } from '@tenk/client'
import type { Refusal } from '@tenk/protocol'
import { deviceToken } from '../device/memory.ts'
import { root } from '../device/router.svelte.ts'
import { explainForClub } from './words/index.ts'
import { announcer } from '../ui/announcer.svelte.ts'

const DEADLINE_MS = 60_000
/** Some browsers read a download's address only after the click has returned. */
const KEPT_MS = 60_000

/** Saves one of a club's files. A plain link cannot, since it would carry no token. */
export async function download(path: string, name: string) {
  const stop = new AbortController()
  const deadline = setTimeout(() => stop.abort(), DEADLINE_MS)
  try {
    const response = await fetchFrom(root, path, { token: deviceToken(), signal: stop.signal })
    if (!response.ok) {
      const { code = 'unavailable' } = (await response.json()) as Partial<Refusal>
      return announcer.show(explainForClub(code))
    }
    const href = URL.createObjectURL(await response.blob())
    Object.assign(document.createElement('a'), {
      href,
      download: name,
    }).click()
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS)
  } catch {
    announcer.show(explainForClub('unavailable'))
  } finally {
    clearTimeout(deadline)
  }
}
