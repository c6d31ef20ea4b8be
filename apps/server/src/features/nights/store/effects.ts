import type { Effect } from '../../../store/tables.ts'
import type { HandOver } from '../../clubs/members.ts'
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

/** Gives one member's nights to another, or only their game at `room`. */
export const handOver: HandOver =
  ({ club, from, to, room }) =>
  async (db) => {
    const nights = db.selectFrom('nights').select('id').where('club', '=', club)
    const theirs = db.selectFrom('night_people').selectAll().where('member', '=', from)
    const there = db
      .selectFrom('night_seats')
      .select('night')
      .where('room', '=', room ?? '')
    for (const row of await theirs.where('night', 'in', room ? there : nights).execute()) {
      const present = room ? 0 : row.present
      await db
        .insertInto('night_people')
        .values({ ...row, member: to, present })
        .onConflict((conflict) =>
          present
            ? conflict.columns(['night', 'member']).doUpdateSet({ present })
            : conflict.doNothing(),
        )
        .execute()
      await new NightStore(db).handOver(row.night, from, to, room)
    }
  }

export const deleteNights =
  (club: string): Effect =>
  async (db) => {
    const nights = db.selectFrom('nights').select('id').where('club', '=', club)
    await db.deleteFrom('night_seats').where('night', 'in', nights).execute()
    await db.deleteFrom('night_people').where('night', 'in', nights).execute()
    await db.deleteFrom('night_plans').where('club', '=', club).execute()
    await db.deleteFrom('nights').where('club', '=', club).execute()
  }
