import { sql, SqliteAdapter } from 'kysely'
import { setPlayers } from '../../../store/results.ts'
import type { Database } from '../../../store/tables.ts'
import { inTransaction } from '../../../store/transaction.ts'
import type { Who } from './people.ts'

const RESULTS_PER_READ = 500

/** What the index of rooms and results holds of a player. */
export class TraceStore {
  constructor(private readonly db: Database) {}

  /** Each room where this player has had a seat, or has chatted. */
  rooms(holder: string) {
    const seats = this.db.selectFrom('seats').selectAll().where('holder', '=', holder)
    return seats.orderBy('changed_at').execute()
  }

  /** Tables where this player sits. Those with a game in play come first. */
  latestSeats(holder: string, count: number) {
    return this.db
      .selectFrom('seats')
      .select('room')
      .where('holder', '=', holder)
      .where('state', 'in', ['playing', 'waiting'])
      .orderBy('state')
      .orderBy('changed_at', 'desc')
      .limit(count)
      .execute()
  }

  /** This player's lines in ended games, the oldest first, a page at a time. */
  async *results(holder: string) {
    const order = sql`result_players.ended_at, result_players.game, place`
    const all = this.db
      .selectFrom('result_players')
      .innerJoin('results', 'results.game', 'result_players.game')
      .selectAll('result_players')
      .select(['room', 'kind', 'date'])
      .where('holder', '=', holder)
      .orderBy(order)
      .limit(RESULTS_PER_READ)
    for (let page = all; ;) {
      const rows = await page.execute()
      const last = rows.at(-1)
      if (!last) return
      yield rows
      page = all.where(sql<boolean>`(${order}) > (${last.ended_at}, ${last.game}, ${last.place})`)
    }
  }

  /** The private tables where this player has been. */
  async privateTables(holder: string): Promise<string[]> {
    const seats = this.db.selectFrom('seats').select('room').where('holder', '=', holder)
    const tables = this.db.selectFrom('listings').select('room').where('room', 'in', seats)
    const found = await tables.where('summary', 'like', '%"private":true%').execute()
    return found.map(({ room }) => room)
  }

  /** Empty if there is no such job. */
  async jobData(kind: string, key: string): Promise<string> {
    const jobs = this.db.selectFrom('jobs').select('data')
    return (await jobs.where((where) => where.and({ kind, key })).executeTakeFirst())?.data ?? ''
  }

  async forgetRoom(holder: string, room: string): Promise<void> {
    await this.db
      .deleteFrom('seats')
      .where('holder', '=', holder)
      .where('room', '=', room)
      .execute()
  }

  /** SQLite's write-ahead log keeps old pages until it is emptied. It is left while a backup reads it. */
  async dropOldPages(): Promise<void> {
    if (!(this.db.getExecutor().adapter instanceof SqliteAdapter)) return
    await sql`pragma wal_checkpoint(truncate)`.execute(this.db)
  }

  /** The scores stay, since they are part of other people's games. */
  async eraseResults({ playerId: holder, person }: Who): Promise<void> {
    const name = sql<string>`'Player ' || cast(place + 1 as text)`
    const nobody = { name, holder: null, person: null, emoji: null, colour: null }
    await inTransaction(this.db, (db) =>
      setPlayers(db, (where) => where.and({ holder, person }), nobody),
    )
  }
}
