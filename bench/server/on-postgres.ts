import { startPostgres, startRedis } from '../../apps/server/test/support/services.ts'
import { alternate, block, dismiss, many, ROOMS, seatAt, type Load } from './load.ts'
import { ratioRow } from './report.ts'
import { Subject } from './subject.ts'
import { Table } from './table.ts'

const WHAT = 'Two servers on PostgreSQL against one'
/** For each server. The rows for split tables have no target, and make do with less. */
const WARM_MOVES = { together: 25_000, split: 8000 }

/** Each table's sockets all go to one server, as the balancer would send them. */
async function together([one, two]: [Subject, Subject]): Promise<Load> {
  const tables = await many(ROOMS, (n) => Table.open([n % 2 ? two : one]))
  return { subjects: [one, two], tables }
}

/** A process goes on compiling for its first tens of thousands of moves, however long they take. */
async function warm(load: Load, movesEach: number): Promise<Load> {
  for (let moves = 0; moves < movesEach * load.subjects.length;) {
    const began = performance.now()
    const { movesPerSecond } = await block(load, 1)
    moves += (movesPerSecond * (performance.now() - began)) / 1000
  }
  return load
}

const flatOut = (pairs: number, loads: [Load, Load]) =>
  alternate(pairs, loads, (load) => block(load, 1.5))

export async function postgres(): Promise<void> {
  const [database, redis] = [await startPostgres(), await startRedis()]
  type Start = (env: Record<string, string>) => Promise<Subject>
  const alone = async (start: Start) =>
    seatAt([await start({ DATABASE_URL: await database.newDatabase() })])
  async function pair(start: Start): Promise<[Subject, Subject]> {
    const env = { DATABASE_URL: await database.newDatabase(), REDIS_URL: redis.url }
    return [await start(env), await start(env)]
  }
  const now: Start = (env) => Subject.tenk(env)
  const released: Start = (env) => Subject.released(env)

  try {
    const one = await warm(await alone(now), WARM_MOVES.together)
    const kept = await warm(await together(await pair(now)), WARM_MOVES.together)
    const flat = await flatOut(9, [kept, one])
    ratioRow(`${WHAT}, tables kept together: CPU per move, flat out`, flat('cpuMicros'), 'µs', 1.2)
    ratioRow(`${WHAT}, tables kept together: moves flat out`, flat('movesPerSecond'), 'a second')
    await dismiss(kept)

    // Each table's seats alternate between the two servers, which is the worst case.
    async function split(start: Start, against: Load, name: string): Promise<void> {
      const load = await warm(await seatAt(await pair(start)), WARM_MOVES.split)
      const figures = await flatOut(3, [load, against])
      ratioRow(`${WHAT}, ${name}: CPU per move, flat out`, figures('cpuMicros'), 'µs')
      await Promise.all([load, against].map(dismiss))
    }
    await split(now, one, 'tables split')
    const releasedOne = await warm(await alone(released), WARM_MOVES.split)
    await split(released, releasedOne, 'tables split, in the first release')
  } finally {
    await Promise.all([database.remove(), redis.stop()])
  }
}
