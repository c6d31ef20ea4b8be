import type { Database } from './tables.ts'

/** Solved rule sets. Beyond `capacity` the least recently used go, but never a pinned one. */
export class SolutionStore {
  constructor(
    private readonly db: Database,
    private readonly capacity: number,
    private readonly pinned: string[],
  ) {}

  async read(key: string, now: number): Promise<Uint8Array | null> {
    const query = this.db.selectFrom('solutions').select('base64').where('key', '=', key)
    const row = await query.executeTakeFirst()
    if (!row) return null
    await this.db.updateTable('solutions').set({ used_at: now }).where('key', '=', key).execute()
    return Buffer.from(row.base64, 'base64')
  }

  async write(key: string, bytes: Uint8Array, now: number): Promise<void> {
    const fields = { base64: Buffer.from(bytes).toString('base64'), used_at: now }
    await this.db
      .insertInto('solutions')
      .values({ key, ...fields })
      .onConflict((conflict) => conflict.column('key').doUpdateSet(fields))
      .execute()
    const newest = this.db
      .selectFrom('solutions')
      .select('key')
      .where('key', 'not in', this.pinned)
      .orderBy('used_at', 'desc')
      .limit(this.capacity)
    await this.db
      .deleteFrom('solutions')
      .where('key', 'not in', this.pinned)
      .where('key', 'not in', newest)
      .execute()
  }
}
