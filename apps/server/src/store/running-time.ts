import type { Database } from './tables.ts'

/** The running time that the servers have reached, and the date at which one of them noted it. */
export class RunningTimeStore {
  constructor(private readonly db: Database) {}

  /** Null until a server has run. */
  async read(): Promise<{ ranTo: number; date: number | null } | null> {
    const row = await this.db.selectFrom('starts').select(['ran_to', 'up_at']).executeTakeFirst()
    return row && row.ran_to !== null ? { ranTo: row.ran_to, date: row.up_at } : null
  }

  /** Does nothing if another server has noted a later time. */
  async note(ran_to: number, up_at: number): Promise<void> {
    await this.db
      .updateTable('starts')
      .set({ ran_to, up_at })
      .where((where) => where.or([where('ran_to', 'is', null), where('ran_to', '<=', ran_to)]))
      .execute()
  }
}
