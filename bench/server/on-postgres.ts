import { startPostgres, startRedis } from '../../apps/server/test/support/services.ts'
import { alternate, block, dismiss, many, ROOMS, seatAt, type Load } from './load.ts'
import { ratioRow } from './report.ts'
import { Subject } from './subject.ts'
import { Table } from './table.ts'

const WHAT = 'Two servers on PostgreSQL against one'

/** Each table's sockets all go to one server, as the balancer would send them. */
async function together([one, two]: [Subject, Subject]): Promise<Load> {
  const tables = await many(ROOMS, (n) => Table.open([n % 2 ? two : one]))
  return { subjects: [one, two], tables }
}

/** Each server gets as long to warm up, however many share the load. */
async function warm(load: Load, secondsEach: number): Promise<Load> {
  await block(load, secondsEach * load.subjects.length)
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
    const one = await warm(await alone(now), 6)
    const kept = await warm(await together(await pair(now)), 6)
    const flat = await flatOut(9, [kept, one])
    ratioRow(`${WHAT}, tables kept together: CPU per move, flat out`, flat('cpuMicros'), 'µs', 1.2)
    ratioRow(`${WHAT}, tables kept together: moves flat out`, flat('movesPerSecond'), 'a second')
    await dismiss(kept)

    // Each table's seats alternate between the two servers, which is the worst case.
    async function split(start: Start, against: Load, name: string): Promise<void> {
      const load = await warm(await seatAt(await pair(start)), 3)
      const figures = await flatOut(3, [load, against])
      ratioRow(`${WHAT}, ${name}: CPU per move, flat out`, figures('cpuMicros'), 'µs')
      await Promise.all([load, against].map(dismiss))
    }
    await split(now, one, 'tables split')
    await split(
      released,
      await warm(await alone(released), 4),
      'tables split, in the first release',
    )
  } finally {
    await Promise.all([database.remove(), redis.stop()])
  }
}
