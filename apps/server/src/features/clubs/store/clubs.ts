import { sql } from 'kysely'
import { deleteResults } from '../../../store/results.ts'
import type { Database, ListingRow } from '../../../store/tables.ts'
import type { ClubRow } from './tables.ts'

const CLUB_TABLES = [
  'club_members',
  'club_invitations',
  'club_games',
  'club_players',
  'club_totals',
  'club_pairs',
  'club_runs',
  'club_imports',
  'club_import_batches',
] as const

export class ClubStore {
  constructor(private readonly db: Database) {}

  /** False if its code or its request is taken. */
  async add(club: ClubRow): Promise<boolean> {
    const insert = this.db.insertInto('clubs').values(club)
    const result = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirst()
    return result.numInsertedOrUpdatedRows === 1n
  }

  find(code: string): Promise<ClubRow | undefined> {
    return this.db.selectFrom('clubs').selectAll().where('code', '=', code).executeTakeFirst()
  }

  madeBy(request: string): Promise<ClubRow | undefined> {
    return this.db.selectFrom('clubs').selectAll().where('request', '=', request).executeTakeFirst()
  }

  /** Within a transaction: reads the club, and keeps other changes to it waiting until the end. */
  async lock(code: string): Promise<ClubRow | undefined> {
    const touch = this.db.updateTable('clubs').set((row) => ({ name: row.ref('name') }))
    await touch.where('code', '=', code).execute()
    return this.find(code)
  }

  async update(code: string, change: Partial<ClubRow>): Promise<void> {
    await this.db.updateTable('clubs').set(change).where('code', '=', code).execute()
  }

  /** The clubs that this player is a member of or organises, the oldest first. */
  of(playerId: string): Promise<ClubRow[]> {
    const codes = this.db
      .selectFrom('club_members')
      .select('club')
      .where('holder', '=', playerId)
      .where('left_at', 'is', null)
      .union(this.db.selectFrom('clubs').select('code as club').where('maker', '=', playerId))
    const clubs = this.db.selectFrom('clubs').selectAll().where('code', 'in', codes)
    return clubs.orderBy('created_at').orderBy('code').execute()
  }

  /** The codes of the clubs that have anything stored of these players. They are locked in this order. */
  async knowing(playerIds: string[]): Promise<string[]> {
    const codes = this.db
      .selectFrom('club_members')
      .select('club')
      .where('holder', 'in', playerIds)
      .union(this.db.selectFrom('club_invitations').select('club').where('holder', 'in', playerIds))
      .union(this.db.selectFrom('clubs').select('code as club').where('maker', 'in', playerIds))
    return (await codes.execute()).map(({ club }) => club).sort()
  }

  /** For the operator: up to `count` clubs whose codes come after `after`. */
  list(after: string, count: number) {
    return this.db
      .selectFrom('clubs')
      .select(['code', 'name', 'created_at'])
      .select([
        sql<number>`(select cast(count(*) as integer) from club_members
          where club = clubs.code and left_at is null)`.as('members'),
        sql<number>`(select cast(count(*) as integer) from club_games
          where club = clubs.code)`.as('games'),
        sql<number | null>`(select max(ended_at) from club_games
          where club = clubs.code)`.as('played_at'),
      ])
      .where('code', '>', after)
      .orderBy('code')
      .limit(count)
      .execute()
  }

  /** The tables with a lobby or a game, and then those of the last few used that are between games. */
  async tables(club: string, open: number, recent: number): Promise<ListingRow[]> {
    const latest = this.db
      .selectFrom('listings')
      .selectAll()
      .where('club', '=', club)
      .orderBy('changed_at', 'desc')
    // A partial index is used only for a condition that is written out.
    const unfinished = await latest
      .where('phase', '<>', sql.lit('over' as const))
      .limit(open)
      .execute()
    const used = await latest.limit(recent).execute()
    const isNew = ({ room }: ListingRow) => unfinished.every((each) => each.room !== room)
    return [...unfinished, ...used.filter((it) => it.phase === 'over' && isNew(it))]
  }

  /** The one that was used last comes first. */
  allTables(club: string): Promise<ListingRow[]> {
    const tables = this.db.selectFrom('listings').selectAll().where('club', '=', club)
    return tables.orderBy('changed_at', 'desc').execute()
  }

  /** Within a transaction. Games at its tables stay in their players' histories. */
  async delete(code: string): Promise<void> {
    const realDice = this.db
      .selectFrom('club_games')
      .select('game')
      .where('club', '=', code)
      .where('real_dice', '=', 1)
    await deleteResults(this.db, sql`game in ${realDice}`)
    for (const table of CLUB_TABLES) {
      await this.db.deleteFrom(table).where('club', '=', code).execute()
    }
    await this.db.deleteFrom('clubs').where('code', '=', code).execute()
  }
}
