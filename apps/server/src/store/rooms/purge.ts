import type { Database, Effect, LogRow, RoomRow } from '../tables.ts'

const ROWS_PER_READ = 250

/** Saves a snapshot, and empties every entry before it that belongs to no game. */
export const purgeLog =
  ({ code, ...snapshot }: RoomRow): Effect =>
  async (db) => {
    await db
      .updateTable('rooms')
      .set(snapshot)
      .where('code', '=', code)
      .where('snapshot_seq', '<', snapshot.snapshot_seq)
      .execute()
    await db
      .updateTable('log')
      .set({ body: '' })
      .where('room', '=', code)
      .where('seq', '<', snapshot.snapshot_seq)
      .where('game', 'is', null)
      .where('body', '<>', '')
      .execute()
  }

/** The entries of games that can hold a name: those that changed their table. */
export class NamedEntries {
  constructor(private readonly db: Database) {}

  /** All of a room's, in order, a few at a time. */
  async *of(room: string): AsyncGenerator<LogRow[]> {
    for (let after: number | undefined = 0; after !== undefined;) {
      const rows: LogRow[] = await this.db
        .selectFrom('log')
        .selectAll()
        .where('room', '=', room)
        .where('seq', '>', after)
        .where('game', 'is not', null)
        .where('body', 'like', '%"table":%')
        .orderBy('seq')
        .limit(ROWS_PER_READ)
        .execute()
      yield rows
      after = rows[ROWS_PER_READ - 1]?.seq
    }
  }

  /**
   * Changes entries, and has every server read their games' records again. It changes none, and
   * rejects, if someone else has changed one since it was read.
   */
  rewrite(changes: { row: LogRow; body: string }[]): Promise<void> {
    return this.db.transaction().execute(async (transaction) => {
      for (const { row, body } of changes) {
        const { numUpdatedRows } = await transaction
          .updateTable('log')
          .set({ body })
          .where((where) => where.and({ room: row.room, seq: row.seq, body: row.body }))
          .executeTakeFirst()
        if (numUpdatedRows !== 1n) throw new Error('An entry has changed since it was read.')
      }
      await transaction
        .updateTable('games')
        .set((set) => ({ revision: set('revision', '+', 1) }))
        .where('id', 'in', [...new Set(changes.flatMap(({ row }) => row.game ?? []))])
        .execute()
    })
  }
}
