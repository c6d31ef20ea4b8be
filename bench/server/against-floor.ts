import { alternate, block, dismiss, samplePushes, seatAt, type Load } from './load.ts'
import { figure, ratioRow, row } from './report.ts'
import { Subject } from './subject.ts'
import { SEATS } from './table.ts'

const CROWD = 15_000
const MORE_ROOMS = 750

export async function moves(): Promise<void> {
  const pushes = await samplePushes()
  const tenk = await seatAt([await Subject.tenk()])
  const loads: [Load, Load] = [tenk, await seatAt([await Subject.floor(pushes)])]
  const durable = await seatAt([await Subject.floor(pushes, { durable: true })])
  const released = await seatAt([await Subject.released()])
  // Long enough for the compiler to settle, and for games to have ended and begun again.
  for (const load of [released, tenk]) await block(load, 20)
  for (const load of [loads[1], durable]) await block(load, 4)

  const flat = await alternate(9, loads, (load) => block(load, 2))
  ratioRow('CPU per move, flat out, against the bare floor', flat('cpuMicros'), 'µs', 1.25)
  const saved = await alternate(9, [tenk, durable], (load) => block(load, 2, 500))
  ratioRow('CPU per move at 500 moves/s, against the durable floor', saved('cpuMicros'), 'µs', 1.25)
  const both = await alternate(7, [tenk, released], (load) => block(load, 2))
  ratioRow('CPU per move, flat out, against the first release', both('cpuMicros'), 'µs')
  const paced = await alternate(5, loads, (load) => block(load, 2, 500))
  ratioRow(
    'Median time to all four players at 500 moves/s, against the bare floor',
    paced('medianMs'),
    'ms',
    3,
  )
  const bytes = paced('bytes').a
  row('Bytes per move per player', figure(bytes), '≤ 350', bytes <= 350)
  await Promise.all([...loads, durable, released].map(dismiss))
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

export async function crowd(): Promise<void> {
  const load = await seatAt([await Subject.tenk()], CROWD / SEATS)
  const rate = load.tables.length / 2
  await block(load, 6, rate)
  const { medianMs, p99Ms, cpuMicros } = await block(load, 30, rate)
  const { residentBytes } = await load.subjects[0].memory()
  row(
    `${figure(CROWD)} players on one process, each table moving every 2 s`,
    `p99 ${figure(p99Ms)} ms, median ${figure(medianMs)} ms, no errors; ` +
      `${figure((cpuMicros * rate) / 10_000)}% of a core, ${figure(residentBytes / 1e6)} MB resident`,
    'p99 under 100 ms',
    p99Ms < 100,
  )
  await dismiss(load)
}
