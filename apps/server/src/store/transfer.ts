import { sql, type Kysely } from 'kysely'
import { Failure } from '../lib/failure.ts'
import { recountPeople } from './person-totals.ts'
import type { Database } from './tables.ts'

const ROWS_PER_INSERT = 200
/** Each database has its own migrations, and solutions are left to be solved again. */
const NOT_COPIED = ['kysely_migration', 'kysely_migration_lock', 'probe', 'solutions', 'starts']

/** Every table is copied in the same way, so that one which is added later cannot be forgotten. */
type Untyped = Kysely<Record<string, Record<string, unknown>>>

/** Each table's name, with the columns of its primary key. */
export type TableKeys = Map<string, string[]>

export async function tableKeysOf(sqlite: Database): Promise<TableKeys> {
  const { rows } = await sql<{ owner: string; name: string; pk: number }>`
    select m.name as owner, c.name, c.pk from sqlite_master m join pragma_table_info(m.name) c
    where m.type = 'table' and m.name not like 'sqlite%' order by m.rowid, c.pk`.execute(sqlite)
  const keys: TableKeys = new Map()
  for (const { owner, name, pk } of rows) {
    if (!NOT_COPIED.includes(owner))
      keys.set(owner, [...(keys.get(owner) ?? []), ...(pk ? [name] : [])])
  }
  return keys
}

async function* pagesOf(db: Untyped, table: string, key: string[]) {
  const columns = sql.join(key.map((name) => sql.ref(name)))
  const all = db.selectFrom(table).selectAll().orderBy(columns).limit(ROWS_PER_INSERT)
  for (let page = all; ;) {
    const rows = await page.execute()
    const last = rows.at(-1)
    if (!last) return
    yield rows
    page = all.where(sql<boolean>`(${columns}) > (${sql.join(key.map((name) => last[name]))})`)
  }
}

/** Gives how many rows it copied. They replace those with the same key, such as the keys for alerts. */
async function copyTable(from: Untyped, to: Untyped, table: string, key: string[]) {
  let copied = 0
  for await (const rows of pagesOf(from, table, key)) {
    const fields = Object.keys(rows[0] ?? {}).map((it) => [it, sql.ref(`excluded.${it}`)] as const)
    await to
      .insertInto(table)
      .values(rows)
      .onConflict((conflict) => conflict.columns(key).doUpdateSet(Object.fromEntries(fields)))
      .execute()
    copied += rows.length
  }
  return copied
}

async function refuseTakenRooms(from: Untyped, to: Database): Promise<void> {
  for await (const rows of pagesOf(from, 'rooms', ['code'])) {
    const codes = rows.map(({ code }) => String(code))
    const rooms = to.selectFrom('rooms').select('code').where('code', 'in', codes)
    const taken = await rooms.executeTakeFirst()
    if (taken)
      throw new Failure(`PostgreSQL already has the room ${taken.code}, so nothing was copied.`)
  }
}

/** Copies all that is stored. Both are given in a transaction, so that it is all or nothing. */
export async function transfer(from: Database, to: Database, keys: TableKeys) {
  const [source, target] = [from, to] as unknown as [Untyped, Untyped]
  await refuseTakenRooms(source, to)
  const counts = new Map<string, number>()
  for (const [table, key] of keys) counts.set(table, await copyTable(source, target, table, key))
  // Someone may have results on both sides.
  await recountPeople(to)
  // The rooms' dice were drawn under this count, and a lower one would never replace them.
  for (const { id, count, up_at } of await from.selectFrom('starts').selectAll().execute()) {
    await to
      .insertInto('starts')
      .values({ id, count, up_at })
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet({ count: sql`starts.count + ${count}` }),
      )
      .execute()
  }
  return { rooms: counts.get('rooms') ?? 0, games: counts.get('games') ?? 0 }
}
