import { setTimeout as delay } from 'node:timers/promises'
import type { GameView } from '@tenk/protocol'
import { Subject } from './subject.ts'
import { SEATS, Table, type Setup } from './table.ts'

export const ROOMS = 250
const AT_ONCE = 50
/** Longer than a job's rest on a busy server, and more CPU than a thousand sockets' pings take. */
const IDLE = { ms: 3000, micros: 180_000 }

export interface Load {
  subjects: [Subject, ...Subject[]]
  tables: Table[]
}

function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? NaN
}
const median = (values: number[]) => quantile(values, 0.5)
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)

export async function many<T>(
  count: number,
  make: (n: number) => Promise<T>,
  atOnce = AT_ONCE,
): Promise<T[]> {
  const made: T[] = []
  let next = 0
  async function work(): Promise<void> {
    for (let n = next++; n < count; n = next++) made[n] = await make(n)
  }
  await Promise.all(Array.from({ length: atOnce }, work))
  return made
}

export async function seatAt(
  subjects: Load['subjects'],
  rooms = ROOMS,
  setup?: Setup,
): Promise<Load> {
  return { subjects, tables: await many(rooms, () => Table.open(subjects, setup)) }
}

export async function dismiss({ subjects, tables }: Load): Promise<void> {
  for (const table of tables) table.close()
  await Promise.all(subjects.map((subject) => subject.stop()))
}

/** Waits until the jobs that follow the ends of games are done. */
export async function untilIdle(subject: Subject): Promise<void> {
  for (let busyMicros = Infinity; busyMicros > IDLE.micros;) {
    const before = await subject.cpuMicros()
    await delay(IDLE.ms)
    busyMicros = (await subject.cpuMicros()) - before
  }
}

/** Real pushes, for the floor to send. */
export async function samplePushes(): Promise<GameView[]> {
  const load = await seatAt([await Subject.tenk()], 1)
  const pushes: GameView[] = []
  for (const table of load.tables) {
    while (pushes.length < 250) {
      await table.move()
      if (table.game && !table.game.over) pushes.push(table.game)
    }
  }
  await dismiss(load)
  return pushes
}

async function flatOut(tables: Table[], until: number, times: number[]): Promise<void> {
  await Promise.all(
    tables.map(async (table) => {
      while (performance.now() < until) times.push(await table.move())
    }),
  )
}

/** A table that is still busy when its move is due makes it late, and the wait is counted. */
async function paced(tables: Table[], until: number, times: number[], rate: number): Promise<void> {
  const began = performance.now()
  const latest = tables.map(() => Promise.resolve())
  for (let sent = 0; performance.now() < until; await delay(1)) {
    for (; sent < ((performance.now() - began) * rate) / 1000; sent++) {
      const [place, due] = [sent % tables.length, performance.now()]
      latest[place] = Promise.resolve(latest[place]).then(async () => {
        const late = performance.now() - due
        times.push(late + ((await tables[place]?.move()) ?? NaN))
      })
    }
  }
  await Promise.all(latest)
}

/** Plays for a while, at `rate` moves a second or else with no pause at any table. */
export async function block({ subjects, tables }: Load, seconds: number, rate?: number) {
  const cpu = async () => sum(await Promise.all(subjects.map((subject) => subject.cpuMicros())))
  const main = async () => sum(await Promise.all(subjects.map((it) => it.mainMicros())))
  const mainBefore = await main()
  const bytes = () => sum(tables.map((table) => table.bytesReceived))
  const [cpuBefore, bytesBefore, began] = [await cpu(), bytes(), performance.now()]
  const times: number[] = []
  const until = began + seconds * 1000
  await (rate ? paced(tables, until, times, rate) : flatOut(tables, until, times))
  return {
    movesPerSecond: (times.length * 1000) / (performance.now() - began),
    cpuMicros: ((await cpu()) - cpuBefore) / times.length,
    mainMicros: ((await main()) - mainBefore) / times.length,
    bytes: (bytes() - bytesBefore) / times.length / SEATS,
    medianMs: median(times),
    p99Ms: quantile(times, 0.99),
  }
}

/** Measures each of two in turn, swapping who goes first, so that drift falls on both. */
export async function alternate<Of, Figures extends Record<string, number>>(
  rounds: number,
  [a, b]: [Of, Of],
  measure: (of: Of) => Promise<Figures>,
) {
  const pairs: [Figures, Figures][] = []
  for (let round = 0; round < rounds; round++) {
    const [first, second] = [await measure(round % 2 ? b : a), await measure(round % 2 ? a : b)]
    pairs.push(round % 2 ? [second, first] : [first, second])
  }
  return (figure: keyof Figures) => {
    const values = pairs.map((pair) => pair.map((each) => each[figure] ?? NaN) as [number, number])
    return {
      a: median(values.map(([one]) => one)),
      b: median(values.map(([, other]) => other)),
      ratio: median(values.map(([one, other]) => one / other)),
    }
  }
}
