import { UNDATED_BEFORE } from '@tenk/protocol'
import { sql } from 'kysely'
import type { Database, Tables } from '../../../store/tables.ts'
import type { GameKey } from './games.ts'

/** Who won a club's dated games, and how far their runs have been worked out. */
export class RunStore {
  constructor(private readonly db: Database) {}

  find(club: string): Promise<Tables['club_runs'] | undefined> {
    return this.db.selectFrom('club_runs').selectAll().where('club', '=', club).executeTakeFirst()
  }

  /** The club must be locked. */
  async save(row: Tables['club_runs']): Promise<void> {
    const insert = this.db.insertInto('club_runs').values(row)
    await insert.onConflict((conflict) => conflict.column('club').doUpdateSet(row)).execute()
  }

  /** Drops what is saved if it covers the time of one of these games. Their club must be locked. */
  async forgetIfReached(games: string[]): Promise<void> {
    await sql`delete from club_runs where club in (
      select g.club from club_games g join club_runs saved on saved.club = g.club
      where g.game in (${sql.join(games)}) and g.counted = 1
        and g.ended_at between ${UNDATED_BEFORE} and saved.ended_at)`.execute(this.db)
  }

  /** Whether each member won, in up to `count` counted games, oldest first. */
  linesAfter(club: string, after: GameKey, count: number) {
    const games = this.db
      .selectFrom('club_games')
      .select(['game', 'ended_at'])
      .where((where) => where.and({ club, counted: 1 }))
      .where(sql<boolean>`(ended_at, game) > (${after.ended_at}, ${after.game})`)
    return this.db
      .selectFrom(games.orderBy('ended_at').orderBy('game').limit(count).as('g'))
      .innerJoin('club_players as p', 'p.game', 'g.game')
      .select([
        'g.game',
        'g.ended_at',
        sql<string>`p.line`.as('member'),
        sql<number>`max(p.won)`.as('won'),
      ])
      .where('p.line', 'is not', null)
      .groupBy(['g.ended_at', 'g.game', 'p.line'])
      .orderBy('g.ended_at')
      .orderBy('g.game')
      .execute()
  }
}
