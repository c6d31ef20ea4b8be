import { saveResults, type Result } from './results.ts'
import type { Database, Effect, GameRow, ListingRow, SeatRow, Tables } from './tables.ts'
import { inTransaction } from './transaction.ts'

export type Unindexed = Tables['unindexed']

/** A game only says that someone once had a seat, and people are found in what the others have saved. */
const ORDER: Unindexed['part'][] = ['rooms', 'games', 'people']

export interface Found {
  listings: ListingRow[]
  seats: SeatRow[]
  results: Result[]
  effects: Effect[]
}

/** The rooms and games from before there was an index, in the order of their keys. */
export class UnindexedStore {
  constructor(private readonly db: Database) {}

  async parts(): Promise<Unindexed[]> {
    const left = await this.db.selectFrom('unindexed').selectAll().execute()
    return ORDER.flatMap((name) => left.filter(({ part }) => part === name))
  }

  async countLeft({ part, after }: Unindexed): Promise<number> {
    const rows =
      part === 'rooms'
        ? this.db
            .selectFrom('rooms')
            .where('code', '>', after)
            .select(this.db.fn.countAll().as('n'))
        : this.endedGames(after).select(this.db.fn.countAll().as('n'))
    return Number((await rows.executeTakeFirstOrThrow()).n)
  }

  rooms(after: string, count: number) {
    const rooms = this.db.selectFrom('rooms').select(['code', 'snapshot_at'])
    return rooms.where('code', '>', after).orderBy('code').limit(count).execute()
  }

  games(after: string, count: number): Promise<GameRow[]> {
    return this.endedGames(after).selectAll().orderBy('id').limit(count).execute()
  }

  /** Rows that are there already stay, since a server that has finished may have written them. */
  save({ part, after }: Unindexed, { listings, seats, results, effects }: Found): Promise<void> {
    return inTransaction(this.db, async (db) => {
      // First, so that servers which start together take turns, and cannot deadlock.
      const { numUpdatedRows } = await db
        .updateTable('unindexed')
        .set({ after })
        .where('part', '=', part)
        .where('after', '<', after)
        .executeTakeFirst()
      // Another server has got this far already.
      if (numUpdatedRows === 0n) return
      for (const effect of effects) await effect(db)
      if (listings.length > 0) {
        const insert = db.insertInto('listings').values(listings)
        await insert.onConflict((conflict) => conflict.doNothing()).execute()
      }
      if (seats.length > 0) {
        // PostgreSQL refuses to update a row twice in one statement.
        const distinct = new Map(seats.map((seat) => [`${seat.holder} ${seat.room}`, seat]))
        await db
          .insertInto('seats')
          .values([...distinct.values()])
          .onConflict((conflict) =>
            conflict
              .columns(['holder', 'room'])
              .doUpdateSet((row) => ({ state: row.ref('excluded.state') }))
              .where('seats.state', '=', 'chatted'),
          )
          .execute()
      }
      if (results.length > 0) await saveResults(results)(db)
    })
  }

  async finish(part: Unindexed['part']): Promise<void> {
    await this.db.deleteFrom('unindexed').where('part', '=', part).execute()
  }

  private endedGames(after: string) {
    return this.db.selectFrom('games').where('id', '>', after).where('last_seq', 'is not', null)
  }
}
