import { expect, test } from 'vitest'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/lib/clock.ts'
import { TestClock } from '../support/app.ts'
import { gauge, METRICS_TOKEN } from '../support/metrics.ts'
import { slowGame, turnsOf } from '../support/slow.ts'
import { reachInto } from '../support/sqlite.ts'
import { appFor } from '../support/table.ts'

const COPIES = 10_000

test('10,000 waiting slow games stay out of memory, and only one that falls due is loaded', async () => {
  const clock = new TestClock()
  const { url, dataDir, restart } = await appFor({ clock, env: { METRICS_TOKEN } })
  const [waiting, due] = [await slowGame(url, 168), await slowGame(url, 48)]
  for (const device of [...waiting.devices, ...due.devices]) device.close()
  const db = reachInto(dataDir)
  function copy(table: string, codeColumn: string) {
    const columns = db.prepare(`select name from pragma_table_info('${table}')`).all()
    const fields = columns.map(({ name }) =>
      name === codeColumn ? `printf('%06d', n)` : `"${name}"`,
    )
    db.exec(`with recursive copies(n) as (select 1 union all select n + 1 from copies where n < ${COPIES})
      insert into ${table} select ${fields.join()} from copies cross join
      (select * from ${table} where ${codeColumn} = '${waiting.code}')`)
  }
  await restart(() =>
    Object.entries({ rooms: 'code', log: 'room', jobs: 'key' }).forEach((it) => copy(...it)),
  )
  const untouched = () =>
    db
      .prepare(
        `select count(*) as n from jobs where kind = 'table' and attempts = 0 and running = 0 and due_at > ?`,
      )
      .get(clock.now() + 3 * DAY_MS).n
  const inMemory = () => gauge(url, 'tenk_rooms')

  for (let hour = 1; hour < 48; hour++) {
    clock.advance(HOUR_MS)
    expect(await inMemory()).toBe(0)
  }
  clock.advance(HOUR_MS)
  await expect.poll(() => turnsOf(url, due.gameId)).toEqual(['0:standIn'])
  expect(await inMemory()).toBe(1)
  await expect.poll(() => (clock.advance(MINUTE_MS), inMemory())).toBe(0)
  expect(untouched()).toBe(COPIES + 1)
})
