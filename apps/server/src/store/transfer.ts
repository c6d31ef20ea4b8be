import { sql } from 'kysely'
import { Failure } from '../lib/failure.ts'
import type { Database } from './tables.ts'

const ROWS_PER_INSERT = 500

async function copyRoom(from: Database, to: Database, code: string): Promise<void> {
  const room = await from.selectFrom('rooms').selectAll().where('code', '=', code).execute()
  await to.insertInto('rooms').values(room).execute()
  for (const game of await from
    .selectFrom('games')
    .selectAll()
    .where('room', '=', code)
    .execute()) {
    await to.insertInto('games').values(game).execute()
  }
  for (let seq = 0; ;) {
    const log = from.selectFrom('log').selectAll().where('room', '=', code).where('seq', '>', seq)
    const rows = await log.orderBy('seq').limit(ROWS_PER_INSERT).execute()
    const last = rows.at(-1)
    if (!last) return
    await to.insertInto('log').values(rows).execute()
    seq = last.seq
  }
}

async function copyAll(from: Database, to: Database) {
  const rooms = await from.selectFrom('rooms').select('code').execute()
  for (const { code } of rooms) {
    if (await to.selectFrom('rooms').select('code').where('code', '=', code).executeTakeFirst()) {
      throw new Failure(`PostgreSQL already has the room ${code}, so nothing was copied.`)
    }
    await copyRoom(from, to, code)
  }
  // The rooms' dice were drawn under this count, and a lower one would never replace them.
  for (const { id, count } of await from.selectFrom('starts').selectAll().execute()) {
    await to
      .insertInto('starts')
      .values({ id, count })
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet({ count: sql`starts.count + ${count}` }),
      )
      .execute()
  }
  const games = await from.selectFrom('games').select('id').execute()
  return { rooms: rooms.length, games: games.length }
}

/** Copies every room with its games, all or none. Solutions are left to be solved again. */
export function transfer(from: Database, to: Database) {
  return from
    .transaction()
    .execute((source) => to.transaction().execute((target) => copyAll(source, target)))
}
