import { startPostgres, startRedis } from '../../apps/server/test/support/services.ts'
import { alternate, block, dismiss, many, ROOMS, seatAt, type Load } from './load.ts'
import { ratioRow } from './report.ts'
import { Subject } from './subject.ts'
import { Table } from './table.ts'

const WHAT = 'Two servers on PostgreSQL against one'
/** For each server. The row for split tables has no target, and makes do with less. */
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
  const serve = (DATABASE_URL: string) => Subject.tenk({ DATABASE_URL, REDIS_URL: redis.url })
  async function pair(): Promise<[Subject, Subject]> {
    const url = await database.newDatabase()
    return [await serve(url), await serve(url)]
  }

  try {
    const alone = await Subject.tenk({ DATABASE_URL: await database.newDatabase() })
    const one = await warm(await seatAt([alone]), WARM_MOVES.together)
    const kept = await warm(await together(await pair()), WARM_MOVES.together)
    const flat = await flatOut(9, [kept, one])
    ratioRow(`${WHAT}, tables kept together: CPU per move, flat out`, flat('cpuMicros'), 'µs', 1.2)
    ratioRow(`${WHAT}, tables kept together: moves flat out`, flat('movesPerSecond'), 'a second')
    await dismiss(kept)

    // Each table's seats alternate between the two servers, which is the worst case.
    const split = await warm(await seatAt(await pair()), WARM_MOVES.split)
    const apart = await flatOut(3, [split, one])
    ratioRow(`${WHAT}, tables split: CPU per move, flat out`, apart('cpuMicros'), 'µs')
    await Promise.all([split, one].map(dismiss))
  } finally {
    await Promise.all([database.remove(), redis.stop()])
  }
}
