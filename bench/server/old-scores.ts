import type { CreatedClub, ImportPreview } from '@tenk/protocol'
import { manyGames } from '../../apps/server/test/support/old-games.ts'
import { alternate, block, dismiss, seatAt } from './load.ts'
import { figure, ratioRow, row } from './report.ts'
import { Subject } from './subject.ts'
import { tokenAt } from './table.ts'

/** Previews a file of so many games and adds them, as a new club's organiser. Gives the time in ms. */
async function bringIn(subject: Subject, family: string, games: number): Promise<number> {
  const token = tokenAt(family, 0)
  const { code } = await subject.api<CreatedClub>('clubs', token, { name: family })
  async function send(method: string, path: string, type: string, body: string) {
    const headers = { authorization: `Bearer ${token}`, 'content-type': `application/${type}` }
    const url = `${subject.url}api/clubs/${code}/imports/${path}`
    const response = await fetch(url, { method, headers, body })
    if (!response.ok) throw new Error(`The import was refused: ${await response.text()}`)
    return response.json()
  }
  const file = manyGames(games)
  const began = performance.now()
  const preview = (await send('POST', 'preview', 'octet-stream', file)) as ImportPreview
  await send('PUT', 'all', 'json', JSON.stringify({ games: preview.games }))
  return performance.now() - began
}

export async function imports(): Promise<void> {
  const figures = await alternate(3, [20_000, 2000], async (games) => {
    const subject = await Subject.tenk()
    const ms = await bringIn(subject, 'family', games)
    await subject.stop()
    return { ms }
  })
  ratioRow('Time to bring in 20,000 old games, against 2,000', figures('ms'), 'ms', 12)

  const load = await seatAt([await Subject.tenk()])
  await block(load, 2)
  const [{ medianMs, p99Ms }] = await Promise.all([
    block(load, figures('ms').a / 1000, 100),
    bringIn(load.subjects[0], 'family', 20_000),
  ])
  row(
    'Median and p99 time of a move meanwhile, at 100 moves/s',
    `${figure(medianMs)} and ${figure(p99Ms)} ms`,
  )
  await dismiss(load)
}
