import { sql, SqliteAdapter } from 'kysely'
import type { Database } from '../../../store/tables.ts'

const RESULTS_PER_READ = 500

/** What the index of rooms and results holds of a player. */
export class TraceStore {
  constructor(private readonly db: Database) {}

  /** Each room where these holders have had a seat, or have chatted. */
  rooms(holders: string[]) {
    const seats = this.db.selectFrom('seats').selectAll().where('holder', 'in', holders)
    return seats.orderBy('changed_at').execute()
  }

  /** Tables where one of these holders sits. Those with a game in play come first. */
  latestSeats(holders: string[], count: number) {
    return this.db
      .selectFrom('seats')
      .select('room')
      .where('holder', 'in', holders)
      .where('state', 'in', ['playing', 'waiting'])
      .orderBy('state')
      .orderBy('changed_at', 'desc')
      .limit(count)
      .execute()
  }

  /** These holders' lines in ended games, the oldest first, a page at a time. */
  async *results(holders: string[]) {
    const order = sql`result_players.ended_at, result_players.game, place`
    const all = this.db
      .selectFrom('result_players')
      .innerJoin('results', 'results.game', 'result_players.game')
      .selectAll('result_players')
      .select(['room', 'kind', 'date'])
      .where('holder', 'in', holders)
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

  /** The summary of a table where one of these holders has sat lately. Each try follows the index. */
  async latestListing(holders: string[]) {
    for (const state of ['playing', 'waiting'] as const) {
      for (const alone of [0, 1]) {
        const listing = await this.db
          .selectFrom('seats')
          .innerJoin('listings', 'listings.room', 'seats.room')
          .select('summary')
          .where('holder', 'in', holders)
          .where((where) => where.and({ state, put_away: 0, alone }))
          .orderBy('seats.changed_at', 'desc')
          .limit(1)
          .executeTakeFirst()
        if (listing) return listing
      }
    }
    return undefined
  }

  /** The private tables where these holders have been, and those of their clubs. */
  async privateTables(holders: string[]): Promise<string[]> {
    const seats = this.db.selectFrom('seats').select('room').where('holder', 'in', holders)
    const members = this.db.selectFrom('club_members').where('holder', 'in', holders)
    const made = this.db.selectFrom('clubs').select('code as club').where('maker', 'in', holders)
    const clubs = members.select('club').where('left_at', 'is', null).union(made)
    const tables = this.db
      .selectFrom('listings')
      .select('room')
      .where('summary', 'like', '%"private":true%')
    const found = tables.where('room', 'in', seats).union(tables.where('club', 'in', clubs))
    return (await found.execute()).map(({ room }) => room)
  }

  /** Empty if there is no such job. */
  async jobData(kind: string, key: string): Promise<string> {
    const jobs = this.db.selectFrom('jobs').select('data')
    return (await jobs.where((where) => where.and({ kind, key })).executeTakeFirst())?.data ?? ''
  }

  /** How many games and memberships one of these holders' people has. */
  async countOf(holders: string[], person: string): Promise<number> {
    let total = 0
    for (const table of ['result_players', 'club_members'] as const) {
      const { count } = await this.db
        .selectFrom(table)
        .select(sql<number>`cast(count(*) as integer)`.as('count'))
        .where('holder', 'in', holders)
        .where('person', '=', person)
        .executeTakeFirstOrThrow()
      total += count
    }
    return total
  }

  firstMembership(holders: string[]) {
    const members = this.db.selectFrom('club_members').select('name').where('holder', 'in', holders)
    return members.orderBy('joined_at').orderBy('number').limit(1).executeTakeFirst()
  }

  async forgetRoom(holders: string[], room: string): Promise<void> {
    await this.db
      .deleteFrom('seats')
      .where('holder', 'in', holders)
      .where('room', '=', room)
      .execute()
  }

  /** SQLite's write-ahead log keeps old pages until it is emptied. It is left while a backup reads it. */
  async dropOldPages(): Promise<void> {
    if (!(this.db.getExecutor().adapter instanceof SqliteAdapter)) return
    await sql`pragma wal_checkpoint(truncate)`.execute(this.db)
  }

  /** The scores stay, since they are part of other people's games. */
  async eraseResults(holders: string[]): Promise<void> {
    const name = sql<string>`'Player ' || cast(place + 1 as text)`
    await this.db
      .updateTable('result_players')
      .set({ name, holder: null, person: null, emoji: null, colour: null })
      .where('holder', 'in', holders)
      .execute()
  }
}
