import { releasedTree } from '../release.ts'
import { alternate, block, dismiss, samplePushes, seatAt, untilIdle, type Load } from './load.ts'
import { figure, ratioRow, row } from './report.ts'
import { Subject } from './subject.ts'
import { SEATS } from './table.ts'

const MORE_ROOMS = 750
/** Long enough to take in several of the server's full collections. */
const CROWD = { players: 15_000, seconds: 300 }

export async function moves(): Promise<void> {
  const pushes = await samplePushes()
  const tenk = await seatAt([await Subject.tenk()])
  const bare = await seatAt([await Subject.floor(pushes)])
  const durable = await seatAt([await Subject.floor(pushes, { durable: true })])
  const released = await seatAt([await Subject.released({}, releasedTree('1.1'))])
  // Long enough for the compiler to settle, and for games to have ended and begun again.
  for (const load of [tenk, released]) await block(load, 20)
  for (const load of [bare, durable]) await block(load, 4)
  // The figures of those games would otherwise be charged to the few moves that follow.
  for (const load of [tenk, released]) await untilIdle(load.subjects[0])

  const against = (other: Load, pairs: number, rate?: number) =>
    alternate(pairs, [tenk, other], (load) => block(load, 2, rate))
  const quiet = await against(released, 7, 100)
  const steady = await against(durable, 9, 500)
  const flat = await against(bare, 15)

  const [cpu, time, bytes] = [steady('cpuMicros'), steady('medianMs').a, steady('bytes').a]
  ratioRow('CPU per move at 500 moves/s, against the durable floor', cpu, 'µs', 1.2)
  ratioRow("The same on the games' thread alone", steady('mainMicros'), 'µs')
  ratioRow('CPU per move, flat out, against the bare floor', flat('cpuMicros'), 'µs', 1.4)
  row('Median time of a move at 500 moves/s', `${figure(time)} ms`, '≤ 20 ms', time <= 20)
  ratioRow('The same at 100 moves/s, against version 1.1', quiet('medianMs'), 'ms', 1)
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

async function crowdOn(subject: Subject) {
  const load = await seatAt([subject], CROWD.players / SEATS)
  const rate = load.tables.length / 2
  await block(load, 6, rate)
  const { medianMs, p99Ms, cpuMicros } = await block(load, CROWD.seconds, rate)
  const { residentBytes } = await subject.memory()
  await dismiss(load)
  const result =
    `p99 ${figure(p99Ms)} ms, median ${figure(medianMs)} ms, no errors; ` +
    `${figure((cpuMicros * rate) / 10_000)}% of a core, ${figure(residentBytes / 1e6)} MB resident`
  return { p99Ms, result }
}

export async function crowd(): Promise<void> {
  const { p99Ms, result } = await crowdOn(await Subject.tenk())
  const what = `${figure(CROWD.players)} players for five minutes, each table moving every 2 s`
  row(what, result, 'p99 ≤ 100 ms', p99Ms <= 100)
  const floor = await Subject.floor(await samplePushes(), { durable: true })
  row('The same on the durable floor', (await crowdOn(floor)).result)
}
