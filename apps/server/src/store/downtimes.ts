import type { Database, Tables } from './tables.ts'

export type Downtime = Tables['downtimes']

export class DowntimeStore {
  constructor(private readonly db: Database) {}

  /** When a server last said that it was up. */
  async upAt(): Promise<number | null> {
    return (await this.db.selectFrom('starts').select('up_at').executeTakeFirst())?.up_at ?? null
  }

  async noteUp(up_at: number): Promise<void> {
    await this.db.updateTable('starts').set({ up_at }).execute()
  }

  /** Servers that start together find the same downtime, and the first one's counts. */
  async add(downtime: Downtime, forgetBefore: number): Promise<void> {
    const insert = this.db.insertInto('downtimes').values(downtime)
    await insert.onConflict((conflict) => conflict.doNothing()).execute()
    await this.db.deleteFrom('downtimes').where('to_at', '<', forgetBefore).execute()
  }

  /** Earliest first. */
  all(): Promise<Downtime[]> {
    return this.db.selectFrom('downtimes').selectAll().orderBy('from_at').execute()
  }
}
