import { sql } from 'kysely'
import type { Database, Effect } from '../../../store/tables.ts'
import type { Who } from '../../players/players.ts'
import type { DailyGameRow, Progress } from './tables.ts'

/** The player has a game on this date already, or the date has been closed. */
export class NotStarted extends Error {}

/** Throws `NotStarted`, which undoes the table that is made in the same transaction. */
export const addGame =
  (row: DailyGameRow): Effect =>
  async (db) => {
    // Writing the day's row makes its closing wait for this game, and so find it.
    const day = db.updateTable('daily_days').set({ state: 'open' }).where('date', '=', row.date)
    const open = await day.where('state', '=', 'open').executeTakeFirst()
    if (open.numUpdatedRows !== 1n) throw new NotStarted()
    const insert = db.insertInto('daily_games').values(row)
    const added = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirst()
    if (added.numInsertedOrUpdatedRows !== 1n) throw new NotStarted()
  }

export const saveProgress =
  (game: string, progress: Partial<Progress & Pick<DailyGameRow, 'person'>>): Effect =>
  (db) =>
    db.updateTable('daily_games').set(progress).where('game', '=', game).execute()

export class DailyGameStore {
  constructor(private readonly db: Database) {}

  /** The games of a player, on one date or on all, in the order in which they were started. */
  of(holder: string, date?: string): Promise<DailyGameRow[]> {
    const games = this.db.selectFrom('daily_games').selectAll()
    return games
      .where((where) => where.and({ holder, date }))
      .orderBy('started_at')
      .orderBy('game')
      .execute()
  }

  /** Oldest first. A day's job ends those of its date. */
  inPlayOf({ playerId: holder, person }: Who): Promise<{ date: string; code: string }[]> {
    const games = this.db.selectFrom('daily_games').select(['date', 'room as code'])
    const own = { holder, person, ended: 0, counts: 1 }
    return games
      .where((where) => where.and(own))
      .orderBy('date')
      .execute()
  }

  inPlay(date: string, count: number): Promise<DailyGameRow[]> {
    const games = this.db.selectFrom('daily_games').selectAll().where('date', '=', date)
    return games.where('ended', '=', 0).orderBy('game').limit(count).execute()
  }

  /** The games that count for these players on a date, with their reviews' counts, the first begun first. */
  counting(playerIds: string[], date: string) {
    return this.db
      .selectFrom('daily_games')
      .leftJoin('result_players', 'result_players.game', 'daily_games.game')
      .selectAll('daily_games')
      .select(['choices', 'best_choices'])
      .where('daily_games.holder', 'in', playerIds)
      .where((where) => where.and({ date, counts: 1 }))
      .orderBy('started_at')
      .orderBy('daily_games.game')
      .execute()
  }

  /** How many finished in each number of turns, the fewest first. */
  byTurns(date: string) {
    return this.db
      .selectFrom('daily_games')
      .select(['turns', sql<number>`cast(count(*) as integer)`.as('players')])
      .where((where) => where.and({ date, ended: 1, finished: 1, counts: 1 }))
      .groupBy('turns')
      .orderBy('turns')
      .execute()
  }

  finishedOn(who: Who, dates: string[]) {
    return this.finished(who).where('date', 'in', dates).execute()
  }

  best(who: Who) {
    return this.finished(who).orderBy('turns').orderBy('date').limit(1).executeTakeFirst()
  }

  /**
   * Gives one player's or person's games to another. Where two players have one on a date, the first to end counts, or
   * else the one that has got further. Gives the others that are still in play.
   */
  async move(from: Who, into: Who): Promise<DailyGameRow[]> {
    const { db } = this
    const counted = db.selectFrom('daily_games').where('counts', '=', 1)
    const moving = { holder: from.playerId, person: from.person }
    const holder = into.playerId
    const datesOf = (who: { holder: string }) => counted.select('date').where((it) => it.and(who))
    const pairs = await counted
      .leftJoin('results', 'results.game', 'daily_games.game')
      .selectAll('daily_games')
      .where('holder', 'in', [from.playerId, holder])
      .where('daily_games.date', 'in', datesOf(moving).intersect(datesOf({ holder })))
      .orderBy('daily_games.date')
      .orderBy('ended', 'desc')
      .orderBy('ended_at', (order) => order.asc().nullsLast())
      .orderBy(sql`(select max(seq) from log where log.room = daily_games.room)`, 'desc')
      .orderBy('started_at')
      .execute()
    const seconds = pairs.filter(({ date }, at) => pairs[at - 1]?.date === date)
    for (const { game } of seconds) {
      await db.updateTable('daily_games').set({ counts: 0 }).where('game', '=', game).execute()
    }
    const games = db.updateTable('daily_games').set({ holder, person: into.person })
    await games.where((where) => where.and(moving)).execute()
    // A game that was second to another person's counts again once the two have parted.
    const uncounted = db
      .selectFrom('daily_games')
      .select(({ fn }) => fn.min('game').as('game'))
      .where('holder', 'in', [from.playerId, holder])
      .groupBy(['holder', 'date'])
      .having(({ fn }) => fn.max('counts'), '=', 0)
    await db.updateTable('daily_games').set({ counts: 1 }).where('game', 'in', uncounted).execute()
    return seconds.filter(({ ended }) => !ended)
  }

  async erase({ playerId: holder, person }: Who): Promise<void> {
    await this.db
      .deleteFrom('daily_games')
      .where((where) => where.and({ holder, person }))
      .execute()
  }

  private finished({ playerId: holder, person }: Who) {
    const games = this.db.selectFrom('daily_games').select(['date', 'turns'])
    return games.where((where) => where.and({ holder, person, finished: 1, counts: 1 }))
  }
}
