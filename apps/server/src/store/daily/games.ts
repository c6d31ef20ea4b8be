import type { Database, Effect } from '../tables.ts'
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

  /** For each of these holders, the game that counts for their player on a date, with its review's counts. */
  async counting(holders: string[], date: string) {
    const playerOf = new Map(holders.map((holder) => [holder, holder]))
    const links = this.db.selectFrom('holders').selectAll()
    for (const row of await links.where('holder', 'in', holders).execute()) {
      playerOf.set(row.holder, row.player)
    }
    const players = [...new Set(playerOf.values())]
    for (const player of players) playerOf.set(player, player)
    for (const row of await links.where('player', 'in', players).execute()) {
      playerOf.set(row.holder, row.player)
    }
    const games = await this.db
      .selectFrom('daily_games')
      .leftJoin('result_players', 'result_players.game', 'daily_games.game')
      .selectAll('daily_games')
      .select(['choices', 'best_choices'])
      .where('daily_games.holder', 'in', [...playerOf.keys()])
      .where('date', '=', date)
      .orderBy('started_at')
      .orderBy('daily_games.game')
      .execute()
    const gameOf = (holder: string) =>
      games.find((game) => playerOf.get(game.holder) === playerOf.get(holder))
    return new Map(holders.map((holder) => [holder, gameOf(holder)]))
  }

  async erase(holders: string[]): Promise<void> {
    await this.db.deleteFrom('daily_games').where('holder', 'in', holders).execute()
  }
}
