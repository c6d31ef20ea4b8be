import type { Effect } from '../../../store/tables.ts'
import { NightStore } from './night-store.ts'
import type { NightRow, NightSeatRow } from './tables.ts'

/** Undoes a transaction that another request has got ahead of. Never throw it in a room's commit. */
export class Overtaken extends Error {}

export const saveNight =
  (night: NightRow): Effect =>
  async (db) => {
    const { numInsertedOrUpdatedRows } = await db
      .insertInto('nights')
      .values(night)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst()
    if (numInsertedOrUpdatedRows !== 1n) throw new Overtaken()
  }

/** Moves a night on from the round that `night` was read at. */
export const saveRound =
  ({ id, round }: NightRow, seats: NightSeatRow[]): Effect =>
  async (db) => {
    const { numUpdatedRows } = await db
      .updateTable('nights')
      .set({ round: round + 1 })
      .where((where) => where.and({ id, round, closed: 0 }))
      .executeTakeFirst()
    if (numUpdatedRows !== 1n) throw new Overtaken()
    await db.insertInto('night_seats').values(seats).execute()
  }

export const saveArrival =
  (room: string, awaited: string, seat: number): Effect =>
  (db) =>
    db
      .updateTable('night_seats')
      .set({ seat, awaited: null })
      .where((where) => where.and({ room, awaited }))
      .execute()

export const saveOutcome =
  (room: string, seat: number, outcome: Pick<NightSeatRow, 'points' | 'away'>): Effect =>
  (db) =>
    db
      .updateTable('night_seats')
      .set(outcome)
      .where((where) => where.and({ room, seat }))
      .execute()

export const checkOutSeat =
  (room: string, seat: number): Effect =>
  async (db) => {
    const sitter = await db
      .selectFrom('night_seats')
      .select(['night', 'member'])
      .where((where) => where.and({ room, seat }))
      .executeTakeFirst()
    if (sitter) await new NightStore(db).checkOut(sitter.night, sitter.member)
  }

export const deleteNights =
  (club: string): Effect =>
  async (db) => {
    const nights = db.selectFrom('nights').select('id').where('club', '=', club)
    await db.deleteFrom('night_seats').where('night', 'in', nights).execute()
    await db.deleteFrom('night_people').where('night', 'in', nights).execute()
    await db.deleteFrom('nights').where('club', '=', club).execute()
  }
