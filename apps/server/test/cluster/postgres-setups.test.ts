import { expect, onTestFinished, test } from 'vitest'
import { readConfig } from '../../src/lib/config.ts'
import { MIGRATIONS } from '../../src/store/migrations/index.ts'
import { openDatabase } from '../../src/store/open.ts'
import { useBacking } from '../support/backing.ts'
import { holdTransaction, query, startPgBouncer } from '../support/services.ts'
import { appFor, begin, move, playOut } from '../support/table.ts'
import { wired } from '../support/wire.ts'

const backing = useBacking()

const opens = async (DATABASE_URL: string) =>
  (await openDatabase(readConfig({ DATABASE_URL }))).destroy()

async function throughPgBouncer(url: string) {
  const bouncer = await startPgBouncer(url)
  onTestFinished(() => bouncer.remove())
  return bouncer.url
}

test('a password may hold any sign, escaped or not', async () => {
  const url = await backing.postgres.newDatabase()
  await query(url, 'create role guarded superuser login')
  const as = (password: string) => url.replace('tenk@', () => `guarded:${password}@`)
  for (const password of ['dice#night', '12/b?c=d', 'p@ss/w:rd 100%']) {
    await query(url, `alter role guarded password '${password}'`)
    await opens(as(password))
    await opens(as(encodeURIComponent(password)))
  }
  await expect(opens(as('wrong'))).rejects.toThrow(/authentication failed.*\nCheck the password/)
})

test('a self-signed certificate is refused with two cures, and both work', async () => {
  const url = await backing.postgres.newDatabase()
  await expect(opens(`${url}?sslmode=require`)).rejects.toThrow('Take sslmode out')
  const certificate = await backing.postgres.turnOnTls()
  await expect(opens(`${url}?sslmode=require`)).rejects.toThrow(/sslrootcert=.*sslmode=no-verify/)
  await opens(`${url}?sslmode=no-verify`)
  await opens(`${url.replace('127.0.0.1', 'localhost')}?sslmode=require&sslrootcert=${certificate}`)
})

test("another application's tables are left alone, and are no trouble in another schema", async () => {
  const theirs = `create table kysely_migration (name text, timestamp text);
    insert into kysely_migration values ('2024-users', '')`
  const tables = `select tablename from pg_tables where schemaname = 'public'`
  for (const setUp of [theirs, 'create table games (id int)']) {
    const url = await backing.postgres.newDatabase()
    await query(url, setUp)
    await expect(opens(url)).rejects.toThrow(/another application.*Create a database/)
    expect(await query(url, tables)).toHaveLength(1)
  }
  const url = await backing.postgres.newDatabase()
  await query(url, `create schema shop; set search_path = shop; ${theirs}`)
  await opens(url)
  expect(await query(url, 'select name from shop.kysely_migration')).toHaveLength(1)
})

test('through PgBouncer in transaction mode, servers start together and leave no lock', async () => {
  const url = await backing.postgres.newDatabase()
  const DATABASE_URL = await throughPgBouncer(url)
  for (let round = 0; round < 3; round++) {
    await Promise.all([1, 2, 3, 4].map(() => opens(DATABASE_URL)))
    expect(await query(url, `select 1 from pg_locks where locktype = 'advisory'`)).toEqual([])
  }
  const applied = await query(url, 'select name from kysely_migration order by name')
  expect(applied.map(({ name }) => name)).toEqual(Object.keys(MIGRATIONS))
  const app = await appFor({ env: { DATABASE_URL } })
  await playOut((await begin(app.url, ['Ada', 'Bo'], { preset: 'tenk', target: 1000 })).devices)
})

test.each([
  ['directly', (url: string) => url],
  ['through PgBouncer', throughPgBouncer],
])('under LOCK TABLE, %s, no query is left waiting and /readyz says no', async (_, reach) => {
  const database = await backing.postgres.newDatabase()
  const { url } = await appFor({ env: { DATABASE_URL: await reach(database) } })
  const { code, devices } = await begin(url, ['Ada'])
  const tab = await wired(url, code, devices[0].token)
  const readyz = async () => (await fetch(`${url}readyz`)).status
  const sessions = `select pid from pg_stat_activity
    where datname = current_database() and wait_event_type = 'Lock'`
  const waiting = async () => (await query(database, sessions)).map(({ pid }) => pid)

  const release = await holdTransaction(database, 'lock table log')
  const answer = tab.attempt({ type: 'roll', step: 1, hold: [] })
  await expect.poll(waiting).not.toEqual([])
  const first = await waiting()
  expect(await answer).toBe('unavailable')
  expect([await readyz(), await readyz()]).toEqual([503, 503])
  const stillWaiting = async () => (await waiting()).filter((pid) => first.includes(pid))
  await expect.poll(stillWaiting).toEqual([])

  await release()
  await expect.poll(readyz).toBe(200)
  expect(await move(devices[0], 'roll')).toBe('ok')
})
