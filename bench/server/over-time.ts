import { setTimeout as delay } from 'node:timers/promises'
import { fetchAdvice, fetchRoom, newToken } from '@tenk/client'
import { alternate, block, dismiss, many, ROOMS, seatAt, type Load } from './load.ts'
import { figure, ratioRow, row } from './report.ts'
import { scratchFolder, Subject } from './subject.ts'
import { Table } from './table.ts'

/** Plays short games at a new table, and leaves it with a full-length one begun. */
async function useRoom(subject: Subject, games: number): Promise<string> {
  const table = await Table.open([subject], { rules: { preset: 'tenk', target: 1000 } })
  for (let played = 0; played < games; played += table.game?.over ? 1 : 0) await table.move()
  await table.send(0, { type: 'setRules', rules: 'classic' })
  await table.begin()
  table.close()
  return table.code
}

/** A database whose first 250 rooms have each seen `games` games. */
async function fill(rooms: number, games: number) {
  const DATA_DIR = scratchFolder()
  const subject = await Subject.tenk({ DATA_DIR })
  const codes = await many(rooms, (n) => useRoom(subject, n < ROOMS ? games : 1))
  await subject.stop()
  return { DATA_DIR, measured: codes.slice(0, ROOMS), others: codes.slice(ROOMS, 2 * ROOMS) }
}

async function costs({ DATA_DIR, measured, others }: Awaited<ReturnType<typeof fill>>) {
  const subject = await Subject.tenk({ DATA_DIR })
  async function loadAll(codes: string[]): Promise<number> {
    const before = await subject.cpuMicros()
    for (const code of codes)
      if (!(await fetchRoom(subject.url, code)).ok) throw new Error(`${code} did not load.`)
    return ((await subject.cpuMicros()) - before) / codes.length
  }
  await loadAll(others)
  const loadMicros = await loadAll(measured)
  const tables = await many(ROOMS, (n) => Table.join([subject], measured[n] ?? ''))
  const load: Load = { subjects: [subject], tables }
  await block(load, 1)
  const moveMicros = (await block(load, 1.5)).cpuMicros
  await dismiss(load)
  return { loadMicros, moveMicros }
}

export async function growth(): Promise<void> {
  for (const [what, rooms, games] of [
    ['5,000 rooms stored, against 500', 5000, 3],
    ['30 games played in it, against 3', 500, 30],
  ] as const) {
    const figures = await alternate(7, [await fill(rooms, games), await fill(500, 3)], costs)
    ratioRow(`CPU per move with ${what}`, figures('moveMicros'), 'µs', 1.2)
    ratioRow(`CPU to load a room with ${what}`, figures('loadMicros'), 'µs', 1.2)
  }
}

export async function churn(): Promise<void> {
  const METRICS_TOKEN = newToken()
  const subject = await Subject.tenk({ METRICS_TOKEN })
  const megabytes = async () => figure((await subject.memory()).liveBytes / 1e6)
  async function emptied(): Promise<string> {
    const headers = { authorization: `Bearer ${METRICS_TOKEN}` }
    const metrics = async () => (await fetch(`${subject.url}metrics`, { headers })).text()
    while (!/^tenk_rooms 0$/m.test(await metrics())) await delay(1000)
    return megabytes()
  }
  await many(500, () => useRoom(subject, 1))
  const before = await emptied()
  await many(4000, () => useRoom(subject, 1))
  const [peak, after] = [await megabytes(), await emptied()]
  row(
    'Live memory before, during and after 4,000 rooms come and go',
    `${before}, ${peak} and ${after} MB`,
  )
  await subject.stop()
}

export async function solving(): Promise<void> {
  const rules = { preset: 'farkle', target: 20_000 } as const
  const figures = await alternate(5, [true, false], async (solves) => {
    const load = await seatAt([await Subject.tenk()])
    const ask = () =>
      fetchAdvice(load.subjects[0].url, { rules, scores: [0, 0], hand: 0, dice: [1] })
    await block(load, 2)
    if (solves) await ask()
    const during = await block(load, 3, 500)
    const answer = await ask()
    if (!answer.ok || answer.value?.exact) throw new Error('The solve did not outlast the block.')
    await dismiss(load)
    return during
  })
  ratioRow('Median time of a move during a solve, against none', figures('medianMs'), 'ms')
  ratioRow('p99 time of a move during a solve, against none', figures('p99Ms'), 'ms')
}
