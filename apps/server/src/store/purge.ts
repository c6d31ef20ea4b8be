import { saveSnapshot } from './append.ts'
import type { Database, Effect, LogRow, RoomRow } from './tables.ts'
import { inTransaction } from './transaction.ts'

const ROWS_PER_READ = 250

/** Saves a snapshot, and empties every entry that it covers and that belongs to no game. */
export const purgeLog =
  (snapshot: RoomRow): Effect =>
  (db) =>
    saveSnapshot(db, { snapshot, emptiesAfter: 0 })

/** An entry's new body, and the names that change with it in its game's result. */
export interface Rewrite {
  row: LogRow
  body: string
  renamed?: { place: number; from: string; to: string }[]
}

/** For whoever keeps a copy of the name under which a player played. */
export type RenameHook = (playerId: string, from: string, to: string) => Effect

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
  rewrite(changes: Rewrite[], hooks: readonly RenameHook[]): Promise<void> {
    return inTransaction(this.db, async (transaction) => {
      for (const { row, body, renamed = [] } of changes) {
        const { numUpdatedRows } = await transaction
          .updateTable('log')
          .set({ body })
          .where((where) => where.and({ room: row.room, seq: row.seq, body: row.body }))
          .executeTakeFirst()
        if (numUpdatedRows !== 1n) throw new Error('An entry has changed since it was read.')
        for (const { place, from, to } of renamed) {
          const key = { game: row.game ?? '', place, name: from }
          const players = transaction.selectFrom('result_players').select('holder')
          for (const { holder } of await players.where((where) => where.and(key)).execute()) {
            if (holder) for (const hook of hooks) await hook(holder, from, to)(transaction)
          }
          await transaction
            .updateTable('result_players')
            .set({ name: to })
            .where((where) => where.and(key))
            .execute()
        }
      }
      await transaction
        .updateTable('games')
        .set((set) => ({ revision: set('revision', '+', 1) }))
        .where('id', 'in', [...new Set(changes.flatMap(({ row }) => row.game ?? []))])
        .execute()
    })
  }
}
