import { sql } from 'kysely'
import type { Database, Effect } from '../../../store/tables.ts'
import type { DailyGameRow, Progress } from './tables.ts'

/** The holder has a game on this date already, or the date has been closed. */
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
  (game: string, progress: Partial<Progress>): Effect =>
  (db) =>
    db.updateTable('daily_games').set(progress).where('game', '=', game).execute()

export class DailyGameStore {
  constructor(private readonly db: Database) {}

  /** The games of these holders, on one date or on all, in the order in which they were started. */
  of(holders: string[], date?: string): Promise<DailyGameRow[]> {
    let games = this.db.selectFrom('daily_games').selectAll().where('holder', 'in', holders)
    if (date !== undefined) games = games.where('date', '=', date)
    return games.orderBy('started_at').orderBy('game').execute()
  }

  inPlay(date: string, count: number): Promise<DailyGameRow[]> {
    const games = this.db.selectFrom('daily_games').selectAll().where('date', '=', date)
    return games.where('ended', '=', 0).orderBy('game').limit(count).execute()
  }

  /** The games that count for these holders on a date, with their reviews' counts, the first begun first. */
  counting(holders: string[], date: string) {
    return this.db
      .selectFrom('daily_games')
      .leftJoin('result_players', 'result_players.game', 'daily_games.game')
      .selectAll('daily_games')
      .select(['choices', 'best_choices'])
      .where('daily_games.holder', 'in', holders)
      .where((where) => where.and({ date, counts: 1 }))
      .orderBy('started_at')
      .orderBy('daily_games.game')
      .execute()
  }

  /**
   * Gives one holder's games to another. Where both have one on a date, the first to end counts, or
   * else the one that has got further. Gives the others that are still in play.
   */
  async move(from: string, holder: string): Promise<DailyGameRow[]> {
    const { db } = this
    const counted = db.selectFrom('daily_games').where('counts', '=', 1)
    const datesOf = (id: string) => counted.select('date').where('holder', '=', id)
    const pairs = await counted
      .leftJoin('results', 'results.game', 'daily_games.game')
      .selectAll('daily_games')
      .where('holder', 'in', [from, holder])
      .where('daily_games.date', 'in', datesOf(from).intersect(datesOf(holder)))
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
    await db.updateTable('daily_games').set({ holder }).where('holder', '=', from).execute()
    return seconds.filter(({ ended }) => !ended)
  }

  async erase(holders: string[]): Promise<void> {
    await this.db.deleteFrom('daily_games').where('holder', 'in', holders).execute()
  }
}
