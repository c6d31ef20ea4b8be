import type { Database } from '../../../store/tables.ts'
import type { Who } from '../../players/players.ts'
import type { PlaceRow } from './tables.ts'

/** As many as a player can have devices, each of which may bring one. */
const MOST_TABLES = 20

export const tablesAt = (place: PlaceRow | undefined) => place?.room?.split(' ') ?? []

/** The queue. All changes but erasing are made under the players' lock, so none crosses another, or a link. */
export class PlaceStore {
  constructor(private readonly db: Database) {}

  of(holders: string[]): Promise<PlaceRow[]> {
    return this.db.selectFrom('pairing_places').selectAll().where('holder', 'in', holders).execute()
  }

  /** The front of the queue first. */
  waiting(): Promise<PlaceRow[]> {
    const places = this.db.selectFrom('pairing_places').selectAll().where('room', 'is', null)
    return places.orderBy('rank').execute()
  }

  async save(row: PlaceRow): Promise<void> {
    await this.db
      .insertInto('pairing_places')
      .values(row)
      .onConflict((conflict) => conflict.column('holder').doUpdateSet(row))
      .execute()
  }

  async dropLapsed(askedBefore: number): Promise<void> {
    const waiting = this.db.deleteFrom('pairing_places').where('room', 'is', null)
    await waiting.where('asked_at', '<=', askedBefore).execute()
  }

  /** False, and no change, unless all of them still wait. */
  async seat(holders: string[], room: string): Promise<boolean> {
    const waiting = (await this.of(holders)).filter((place) => place.room === null)
    if (waiting.length < holders.length) return false
    await this.db
      .updateTable('pairing_places')
      .set({ room })
      .where('holder', 'in', holders)
      .execute()
    return true
  }

  /** Only if the place is still at this table, or with null still in the queue. */
  async drop(holder: string, room: string | null): Promise<void> {
    const place = this.db.deleteFrom('pairing_places').where('holder', '=', holder)
    await place.where('room', room === null ? 'is' : '=', room).execute()
  }

  /** Of two places, one at a table stays, and then the one last asked for. It gets the tables of both. */
  async move(from: Who, into: Who): Promise<void> {
    const places = await this.of([from.playerId, into.playerId])
    const moving = places.find(({ holder }) => holder === from.playerId)
    if (!moving || (from.person ?? moving.person) !== moving.person) return
    const moved = { ...moving, holder: into.playerId, person: into.person ?? moving.person }
    const both = places
      .map((place) => (place === moving ? moved : place))
      .sort((a, b) => Number(!a.room) - Number(!b.room) || b.asked_at - a.asked_at)
    const tables = [...new Set(both.flatMap(tablesAt))].slice(0, MOST_TABLES)
    await this.erase(from)
    await this.save({ ...(both[0] ?? moved), room: tables.join(' ') || null })
  }

  async erase({ playerId: holder, person }: Who): Promise<void> {
    await this.db
      .deleteFrom('pairing_places')
      .where((where) => where.and({ holder, person }))
      .execute()
  }
}
