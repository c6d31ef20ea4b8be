import { sql } from 'kysely'
import type { Database, ListingRow } from './tables.ts'

const ROWS_PER_PAGE = 500
const count = sql<number>`cast(count(*) as integer)`

/** What the operator's commands read. They go through whole tables, so no server may use them. */
export class OverviewStore {
  constructor(private readonly db: Database) {}

  async counts(now: number) {
    const { db } = this
    const rows = (table: 'results' | 'clubs' | 'jobs' | 'unindexed') =>
      db.selectFrom(table).select(count.as('n'))
    const tables = (phase: ListingRow['phase']) =>
      this.open().where('phase', '=', phase).select(count.as('n'))
    const players = db
      .selectFrom('seats')
      .leftJoin('holders', 'holders.holder', 'seats.holder')
      .where('state', '<>', 'chatted')
      .select(sql<number>`cast(count(distinct coalesce(player, seats.holder)) as integer)`.as('n'))
    return db
      .selectNoFrom([
        tables('playing').as('playing'),
        tables('lobby').as('lobbies'),
        tables('over').as('over'),
        rows('results').as('games'),
        players.as('players'),
        rows('clubs').as('clubs'),
        rows('jobs').as('jobs'),
        rows('jobs').where('due_at', '<=', now).as('overdue'),
        rows('unindexed').as('unindexed'),
        db.selectFrom('starts').select('up_at').as('upAt'),
      ])
      .executeTakeFirstOrThrow()
  }

  /** Every table that is not closed, a page at a time. */
  async *listings(): AsyncGenerator<ListingRow> {
    const all = this.open().selectAll().orderBy('room').limit(ROWS_PER_PAGE)
    for (let after: string | undefined = ''; after !== undefined;) {
      const page: ListingRow[] = await all.where('room', '>', after).execute()
      yield* page
      after = page.at(-1)?.room
    }
  }

  /** Each name that each holder has played or joined a club under, with how often and when last. */
  names() {
    const played = this.db.selectFrom('result_players').select(['holder', 'name'])
    const joined = this.db.selectFrom('club_members').select(['holder', 'name'])
    return played
      .select([count.as('games'), sql<number>`max(ended_at)`.as('at')])
      .where('holder', 'is not', null)
      .groupBy(['holder', 'name'])
      .unionAll(joined.select([sql<number>`0`.as('games'), 'joined_at as at']))
      .execute()
  }

  /** The names that people go by now, each player's main one first. */
  currentNames() {
    const people = this.db.selectFrom('people').select(['player', 'name']).where('name', '<>', '')
    return people.orderBy('player').orderBy('place').execute()
  }

  /** Who has chatted at a table without ever having a seat there. */
  chatters() {
    const rows = this.db.selectFrom('seats').select(['holder', 'room', 'changed_at'])
    return rows.where('state', '=', 'chatted').execute()
  }

  /** The player of each holder that has been linked to another. */
  async linked(): Promise<Map<string, string>> {
    const rows = await this.db.selectFrom('holders').selectAll().execute()
    return new Map(rows.map(({ holder, player }) => [holder, player]))
  }

  async knows(id: string): Promise<boolean> {
    const byHolder = (['seats', 'result_players', 'club_members'] as const).map((table) =>
      this.db.selectFrom(table).select('holder as id').where('holder', '=', id).limit(1),
    )
    const byPlayer = (['devices', 'people'] as const).map((table) =>
      this.db.selectFrom(table).select('player as id').where('player', '=', id).limit(1),
    )
    for (const rows of [...byHolder, ...byPlayer]) {
      if (await rows.executeTakeFirst()) return true
    }
    return false
  }

  job(kind: string, key: string) {
    const jobs = this.db.selectFrom('jobs').select('due_at')
    return jobs.where((where) => where.and({ kind, key })).executeTakeFirst()
  }

  private open() {
    return this.db.selectFrom('listings').where('summary', 'not like', '%"closed":true%')
  }
}
