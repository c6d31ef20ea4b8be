import { startPostgres, startRedis } from '../../apps/server/test/support/services.ts'
import { alternate, block, dismiss, seatAt, type Load } from './load.ts'
import { ratioRow } from './report.ts'
import { Subject } from './subject.ts'

/** Each table's seats alternate between the two servers, which is the worst case. */
export async function postgres(): Promise<void> {
  const [database, redis] = [await startPostgres(), await startRedis()]
  try {
    const shared = { DATABASE_URL: await database.newDatabase(), REDIS_URL: redis.url }
    const loads: [Load, Load] = [
      await seatAt([await Subject.tenk(shared), await Subject.tenk(shared)]),
      await seatAt([await Subject.tenk({ DATABASE_URL: await database.newDatabase() })]),
    ]
    for (const load of loads) await block(load, 4)
    const flat = await alternate(5, loads, (load) => block(load, 2))
    const paced = await alternate(5, loads, (load) => block(load, 3, 500))
    const what = 'Two servers on PostgreSQL against one'
    ratioRow(`${what}: moves flat out`, flat('movesPerSecond'), 'a second')
    ratioRow(`${what}: their CPU per move, flat out`, flat('cpuMicros'), 'µs')
    ratioRow(`${what}: median time at 500 moves/s`, paced('medianMs'), 'ms')
    await Promise.all(loads.map(dismiss))
  } finally {
    await Promise.all([database.remove(), redis.stop()])
  }
}
