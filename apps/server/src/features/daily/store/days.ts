import type { Database, Effect } from '../../../store/tables.ts'
import type { DayRow } from './tables.ts'

/** Of two servers that draw a day's secret at once, the first to commit stands. */
export const addDay =
  (date: string, secret: string): Effect =>
  (db) =>
    db
      .insertInto('daily_days')
      .values({ date, secret, state: 'open', perfect_turns: null })
      .onConflict((conflict) => conflict.doNothing())
      .execute()

/** The dates on which someone has played, each with its secret. */
export class DayStore {
  constructor(private readonly db: Database) {}

  find(date: string): Promise<DayRow | undefined> {
    return this.db.selectFrom('daily_days').selectAll().where('date', '=', date).executeTakeFirst()
  }

  async isPublished(date: string): Promise<boolean> {
    return (await this.find(date))?.state === 'published'
  }

  async advance(date: string, from: DayRow['state'], state: DayRow['state']): Promise<void> {
    const day = this.db.updateTable('daily_days').where('date', '=', date)
    await day.where('state', '=', from).set({ state }).execute()
  }

  async setPerfectTurns(date: string, perfect_turns: number): Promise<void> {
    await this.db
      .updateTable('daily_days')
      .where('date', '=', date)
      .set({ perfect_turns })
      .execute()
  }
}
