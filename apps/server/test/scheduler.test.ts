import { sql } from 'kysely'
import { expect, onTestFinished, test } from 'vitest'
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../src/lib/clock.ts'
import { createLogger } from '../src/lib/log.ts'
import { Scheduler } from '../src/scheduler/scheduler.ts'
import { Uptime } from '../src/scheduler/uptime.ts'
import { openSqlite, sqlitePath } from '../src/store/sqlite.ts'
import { Store } from '../src/store/store.ts'
import { TestClock } from './support/app.ts'
import { folderFor } from './support/table.ts'

const log = createLogger('silent')

async function uptimeOn(store, clock) {
  const uptime = new Uptime(store, clock)
  await uptime.start()
  return uptime
}

async function setUp() {
  const db = await openSqlite(sqlitePath(folderFor()))
  const store = new Store(db, { entriesQueued: 1, log, metrics: null })
  onTestFinished(() => store.close())
  const clock = new TestClock()
  await store.countStart()
  const uptime = await uptimeOn(store, clock)
  async function serve(handler, alone = false) {
    const scheduler = new Scheduler(store, clock, uptime, log)
    scheduler.handle('test', handler)
    await scheduler.start(alone)
    onTestFinished(() => scheduler.stop())
    return scheduler
  }
  const jobs = () => db.selectFrom('jobs').selectAll().execute()
  return { db, store, clock, uptime, serve, jobs }
}

test('of two servers, one runs each job, and none before it is due', async () => {
  const { store, clock, serve, jobs } = await setUp()
  const ran = []
  const handler = async ({ key }) => (ran.push(key), null)
  const [one] = [await serve(handler), await serve(handler)]
  const keys = Array.from({ length: 50 }, (_, n) => `job ${n}`)
  await store.apply(
    one.set('test', 'later', clock.now() + DAY_MS),
    ...keys.map((key) => one.set('test', key, clock.now() + HOUR_MS)),
  )
  clock.advance(HOUR_MS)
  await expect.poll(jobs).toMatchObject([{ key: 'later' }])
  expect(ran.toSorted()).toEqual(keys.toSorted())
})

test('a job that throws is tried again with a growing pause', async () => {
  const { store, clock, serve, jobs } = await setUp()
  const scheduler = await serve(async ({ attempts }) => {
    if (attempts < 3) throw new Error('Not yet.')
    return null
  })
  await store.apply(scheduler.set('test', 'A', clock.now()))
  for (const [before, seconds] of [2, 4, 8].entries()) {
    const due_at = clock.now() + seconds * SECOND_MS
    await expect.poll(jobs).toMatchObject([{ attempts: before + 1, due_at }])
    clock.advance(seconds * SECOND_MS)
  }
  await expect.poll(jobs).toEqual([])
})

test('a job that is set anew while it runs is not lost, and one set in a failed commit is not made', async () => {
  const { store, clock, serve, jobs } = await setUp()
  const ran = []
  const scheduler = await serve(async ({ key, data }) => {
    ran.push(data)
    if (data === 'first') await store.apply(scheduler.set('test', key, clock.now(), 'second'))
    return null
  })
  const fail = () => Promise.reject(new Error('No.'))
  await expect(store.apply(scheduler.set('test', 'B', 0, 'never'), fail)).rejects.toThrow('No.')
  await store.apply(scheduler.set('test', 'A', clock.now(), 'first'))
  await expect.poll(() => ran).toEqual(['first', 'second'])
  await expect.poll(jobs).toEqual([])
})

test.each([
  ['at once by a server that is alone', true, 0],
  ['by another server when its lease ends', false, MINUTE_MS],
])('a job that was cut off is run again %s', async (_, alone, waitMs) => {
  const { store, clock, uptime, serve, jobs } = await setUp()
  const hanging = new Scheduler(store, new TestClock(), uptime, log)
  hanging.handle('test', () => new Promise(() => undefined), { atOnce: 1 })
  await store.apply(hanging.set('test', 'A', 0))
  await hanging.start(false)
  await expect.poll(jobs).toMatchObject([{ running: 1 }])
  clock.advance(waitMs)
  await serve(async () => null, alone)
  await expect.poll(jobs).toEqual([])
})

test('running time leaves out the time when no server ran, and every change of the date', async () => {
  const { store, clock, uptime: first } = await setUp()
  const since = first.now()
  clock.advance(HOUR_MS)
  await first.stop()
  clock.advance(3 * DAY_MS)

  const second = await uptimeOn(store, clock)
  expect(second.now()).toBe(since + HOUR_MS)
  for (const shift of [DAY_MS, -400 * DAY_MS]) {
    clock.shiftDate(shift)
    expect(second.now()).toBe(since + HOUR_MS)
    expect(second.dateOf(since + 8 * HOUR_MS)).toBe(clock.now() + 7 * HOUR_MS)
  }
  await second.stop()
})

test('running time stands still while the database cannot be written', async () => {
  const { db, store, clock, uptime } = await setUp()
  const since = uptime.now()
  await sql`alter table starts rename to gone`.execute(db)
  clock.advance(MINUTE_MS)
  await new Promise(setImmediate)
  clock.advance(10 * HOUR_MS)
  await new Promise(setImmediate)
  await sql`alter table gone rename to starts`.execute(db)
  expect(uptime.now()).toBe(since + MINUTE_MS)
  clock.advance(SECOND_MS)
  await new Promise(setImmediate)
  clock.advance(HOUR_MS)
  expect(uptime.now()).toBe(since + MINUTE_MS + HOUR_MS)
  await uptime.stop()
  expect((await uptimeOn(store, clock)).now()).toBe(since + MINUTE_MS + HOUR_MS)
})

test('a server whose date is wrong joins the running time of the others', async () => {
  const { store, clock, uptime } = await setUp()
  const wrong = new TestClock()
  wrong.shiftDate(365 * DAY_MS)
  const other = await uptimeOn(store, wrong)
  expect(other.now()).toBe(uptime.now())
  clock.advance(5 * MINUTE_MS)
  await new Promise(setImmediate)
  wrong.advance(MINUTE_MS)
  await expect.poll(() => other.now()).toBe(uptime.now())
})
