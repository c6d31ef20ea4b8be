import { alternate, block, dismiss, samplePushes, seatAt, untilIdle, type Load } from './load.ts'
import { figure, ratioRow, row } from './report.ts'
import { Subject } from './subject.ts'
import { SEATS } from './table.ts'

const MORE_ROOMS = 750

export async function moves(): Promise<void> {
  const pushes = await samplePushes()
  const tenk = await seatAt([await Subject.tenk()])
  const bare = await seatAt([await Subject.floor(pushes)])
  const durable = await seatAt([await Subject.floor(pushes, { durable: true })])
  const released = await seatAt([await Subject.released()])
  // Long enough for the compiler to settle, and for games to have ended and begun again.
  for (const load of [tenk, released]) await block(load, 20)
  for (const load of [bare, durable]) await block(load, 4)
  // The figures of those games would otherwise be charged to the few moves that follow.
  await untilIdle(tenk.subjects[0])

  const paced = (pairs: number, other: Load) =>
    alternate(pairs, [tenk, other], (load) => block(load, 2, 500))
  const [saved, steady, timed] = [
    await paced(9, durable),
    await paced(7, released),
    await paced(5, bare),
  ]
  const flatOut = (pairs: number, other: Load) =>
    alternate(pairs, [tenk, other], (load) => block(load, 2))
  const [flat, both] = [await flatOut(9, bare), await flatOut(7, released)]

  ratioRow('CPU per move, flat out, against the bare floor', flat('cpuMicros'), 'µs', 1.25)
  ratioRow('CPU per move, flat out, against the release', both('cpuMicros'), 'µs')
  ratioRow('CPU per move at 500 moves/s, against the durable floor', saved('cpuMicros'), 'µs', 1.25)
  ratioRow('CPU per move at 500 moves/s, against the release', steady('cpuMicros'), 'µs')
  const what = 'Median time to all four players at 500 moves/s, against the bare floor'
  ratioRow(what, timed('medianMs'), 'ms', 3)
  const bytes = timed('bytes').a
  row('Bytes per move per player', figure(bytes), '≤ 350', bytes <= 350)
  await Promise.all([tenk, bare, durable, released].map(dismiss))
}

export async function memory(): Promise<void> {
  const pushes = await samplePushes()
  const starters: [() => Promise<Subject>, () => Promise<Subject>] = [
    () => Subject.tenk(),
    () => Subject.floor(pushes),
  ]
  const figures = await alternate(3, starters, async (start) => {
    // The first rooms pay for most compiled code and caches. The rest is spread over many more.
    const first = await seatAt([await start()])
    const [subject] = first.subjects
    await block(first, 4)
    const before = await subject.memory()
    const second = await seatAt([subject], MORE_ROOMS)
    await block(second, 6)
    const after = await subject.memory()
    await dismiss({ subjects: [subject], tables: [...first.tables, ...second.tables] })
    return { kB: (after.liveBytes - before.liveBytes) / (MORE_ROOMS * SEATS) / 1000 }
  })
  ratioRow('Memory per connected player, against the bare floor', figures('kB'), 'kB', 1.3)
}

async function crowdOn(subject: Subject, players: number) {
  const load = await seatAt([subject], players / SEATS)
  const rate = load.tables.length / 2
  await block(load, 6, rate)
  // Long enough to take in one of the server's full collections.
  const { medianMs, p99Ms, cpuMicros } = await block(load, 60, rate)
  const { residentBytes } = await subject.memory()
  await dismiss(load)
  const result =
    `p99 ${figure(p99Ms)} ms, median ${figure(medianMs)} ms, no errors; ` +
    `${figure((cpuMicros * rate) / 10_000)}% of a core, ${figure(residentBytes / 1e6)} MB resident`
  return { p99Ms, result }
}

export async function crowd(): Promise<void> {
  for (const players of [15_000, 10_000]) {
    const { p99Ms, result } = await crowdOn(await Subject.tenk(), players)
    const what = `${figure(players)} players on one process, each table moving every 2 s`
    row(what, result, 'p99 under 100 ms', p99Ms < 100)
  }
  row('The same 10,000 on the release', (await crowdOn(await Subject.released(), 10_000)).result)
}
