import type { Database, Effect, ListingRow } from '../../../store/tables.ts'

type Seated = 'playing' | 'waiting'
const SEATED: Seated[] = ['playing', 'waiting']

export interface OwnListing extends ListingRow {
  alone: number
  put_away: number
  /** When the seat last changed, or was put away. */
  seat_changed_at: number
}

/** The tables where a player has a seat. */
export class OwnTableStore {
  constructor(private readonly db: Database) {}

  /**
   * The latest of each kind, each from its own stretch of the index. So any number of games against
   * bots neither crowds out a table with people nor costs more to read.
   */
  list(
    holder: string,
    most: Record<'shared' | 'alone', Record<Seated, number>>,
  ): Promise<OwnListing[]> {
    const kinds = SEATED.flatMap((state) =>
      [0, 1].flatMap((put_away) => [0, 1].map((alone) => ({ state, put_away, alone }))),
    )
    const latest = kinds
      .map((kind) => {
        const seats = this.db
          .selectFrom('seats')
          .select(['room', 'alone', 'put_away', 'changed_at as seat_changed_at'])
          .where((where) => where.and({ holder, ...kind }))
          .orderBy('changed_at', 'desc')
          .limit(most[kind.alone ? 'alone' : 'shared'][kind.state])
        return this.db.selectFrom(seats.as('latest')).selectAll()
      })
      .reduce((all, kind) => all.unionAll(kind))
    return this.db
      .selectFrom(latest.as('own'))
      .innerJoin('listings', 'listings.room', 'own.room')
      .selectAll('listings')
      .select(['alone', 'put_away', 'seat_changed_at'])
      .execute()
  }

  /** False if they have no seat there. */
  async setAway(holder: string, room: string, away: boolean, at: number): Promise<boolean> {
    const { numUpdatedRows } = await this.db
      .updateTable('seats')
      .set({ put_away: Number(away), changed_at: at })
      .where('holder', '=', holder)
      .where('room', '=', room)
      .where('state', 'in', SEATED)
      .executeTakeFirst()
    return numUpdatedRows > 0n
  }

  /** Null if they have never had a seat there. */
  async seatAt(holder: string, room: string): Promise<'held' | 'left' | null> {
    const seats = this.db.selectFrom('seats').select('state').where('state', '<>', 'chatted')
    const seat = await seats.where((where) => where.and({ holder, room })).executeTakeFirst()
    if (!seat) return null
    return seat.state === 'left' ? 'left' : 'held'
  }

  async clubOf(room: string): Promise<string | null> {
    const listing = this.db.selectFrom('listings').select('club').where('room', '=', room)
    return (await listing.executeTakeFirst())?.club ?? null
  }

  /** Takes a table off everyone's list. */
  delist(room: string): Effect {
    return (db) =>
      db
        .updateTable('seats')
        .set({ state: 'left' })
        .where('room', '=', room)
        .where('state', 'in', SEATED)
        .execute()
  }
}
