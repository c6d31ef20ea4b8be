import type { Database } from '../../../store/tables.ts'
import { ERASED, type FormerPersonRow, type PersonRow } from './tables.ts'

const IDS_PER_QUERY = 500

/** A person is known by both ids, since those that earlier releases stored repeat across players. */
export interface PersonKey {
  playerId: string
  person: string
}

/** One person, or without `person` the whole player. */
export interface Who {
  playerId: string
  person?: string
}

export const NOBODY: PersonKey = { playerId: ERASED, person: '' }

/** Each player's people, and where those who are no longer under an id have gone. */
export class PeopleStore {
  constructor(private readonly db: Database) {}

  /** In the order of their places. */
  of(player: string): Promise<PersonRow[]> {
    const people = this.db.selectFrom('people').selectAll().where('player', '=', player)
    return people.orderBy('place').orderBy('id').execute()
  }

  async save(row: PersonRow): Promise<void> {
    await this.db
      .insertInto('people')
      .values(row)
      .onConflict((conflict) => conflict.columns(['player', 'id']).doUpdateSet(row))
      .execute()
  }

  /**
   * Takes a person off their player, and notes where they are now. Seats may have them under any of
   * `ids`, which are all that the player has had.
   */
  async replace(from: PersonKey, ids: string[], into: PersonKey): Promise<void> {
    const { db } = this
    const was = { player: from.playerId, id: from.person }
    const now = { player: into.playerId, id: into.person }
    await db
      .deleteFrom('people')
      .where((where) => where.and(was))
      .execute()
    await db
      .updateTable('former_people')
      .set(now)
      .where((where) => where.and(was))
      .execute()
    for (let at = 0; at < ids.length; at += IDS_PER_QUERY) {
      const rows = ids.slice(at, at + IDS_PER_QUERY).map((holder) => {
        return { holder, person: from.person, ...now, moving: Number(holder === from.playerId) }
      })
      const insert = db.insertInto('former_people').values(rows)
      await insert.onConflict((conflict) => conflict.doNothing()).execute()
    }
    // Someone who has come back is not gone from there any more.
    const back = { holder: into.playerId, person: into.person }
    await db
      .deleteFrom('former_people')
      .where((where) => where.and(back))
      .execute()
  }

  /** Where each person has gone who was once under one of these players' ids. */
  async goneFrom(ids: string[]): Promise<FormerPersonRow[]> {
    const rows = []
    for (let at = 0; at < ids.length; at += IDS_PER_QUERY) {
      const some = ids.slice(at, at + IDS_PER_QUERY)
      const gone = this.db.selectFrom('former_people').selectAll()
      rows.push(await gone.where('holder', 'in', some).execute())
    }
    return rows.flat()
  }

  /** The former ids of a player's people. */
  formerOf(player: string): Promise<FormerPersonRow[]> {
    return this.db.selectFrom('former_people').selectAll().where('player', '=', player).execute()
  }

  async setMoved({ holder, person }: FormerPersonRow): Promise<void> {
    const rows = this.db.updateTable('former_people').set({ moving: 0 })
    await rows.where((where) => where.and({ holder, person })).execute()
  }

  async unname({ playerId: player, person: id }: PersonKey, name: string): Promise<void> {
    const people = this.db.updateTable('people').set({ name: '' })
    await people.where((where) => where.and({ player, id, name })).execute()
  }

  /** Those who have moved to other players stay as they are. */
  async eraseAll(player: string): Promise<void> {
    await this.db.deleteFrom('people').where('player', '=', player).execute()
    const former = this.db.updateTable('former_people').where('player', '=', player)
    await former.set({ player: ERASED, id: '' }).execute()
  }
}
