import { fetchFrom, pathOf } from '@tenk/client'
import type { Refusal } from '@tenk/protocol'
import { deviceToken } from '../../device/memory.ts'
import { root } from '../../device/router.svelte.ts'
import { explainForClub } from '../../clubs/words/index.ts'
import { announcer } from '../../ui/announcer.svelte.ts'
import { csvStyleOf } from './csv-style.ts'

const DEADLINE_MS = 60_000
/** Some browsers read a download's address only after the click has returned. */
const KEPT_MS = 60_000

/** Saves one of a club's files. A plain link cannot, since it would carry no token. */
export async function download(
  club: { code: string; name: string },
  file: 'games' | 'standings',
  title: string,
) {
  // The spreadsheet goes by the device's region, whatever language the game is shown in.
  const query = csvStyleOf(navigator.language)
  const path = pathOf(`GET /api/clubs/:code/${file}.csv`, { code: club.code, query })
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
      download: `${club.name} - ${title}.csv`,
    }).click()
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS)
  } catch {
    announcer.show(explainForClub('unavailable'))
  } finally {
    clearTimeout(deadline)
  }
}
