import { sql } from 'kysely'
import { inTransaction } from '../../../store/transaction.ts'
import type { MemberRow as Member } from '../../clubs/store/tables.ts'
import type { Database, ListingRow } from '../../../store/tables.ts'
import type { NightRow, NightSeatRow } from './tables.ts'

/** A seat of one round, with how its table stands. The last two are null once the table is gone. */
export type RoundSeat = NightSeatRow & { phase: ListingRow['phase'] | null; summary: string | null }

/** Reads club nights, and makes the changes that need no other in their transaction. */
export class NightStore {
  constructor(private readonly db: Database) {}

  /** Newest first. */
  latest(club: string, limit: number, beforeNumber?: number): Promise<NightRow[]> {
    const nights = this.db.selectFrom('nights').selectAll().where('club', '=', club)
    return (beforeNumber === undefined ? nights : nights.where('number', '<', beforeNumber))
      .orderBy('number', 'desc')
      .limit(limit)
      .execute()
  }

  /** The club's night that had this table. */
  nightAt(club: string, room: string): Promise<NightRow | undefined> {
    const seats = this.db.selectFrom('night_seats').select('night').where('room', '=', room)
    return this.db
      .selectFrom('nights')
      .selectAll()
      .where('club', '=', club)
      .where('id', 'in', seats)
      .executeTakeFirst()
  }

  seatsOfRound(night: NightRow, round = night.round): Promise<RoundSeat[]> {
    return this.seatsWhere(night, 'round', round)
  }

  seatsAt(night: NightRow, room: string): Promise<RoundSeat[]> {
    return this.seatsWhere(night, 'night_seats.room', room)
  }

  private async seatsWhere(
    night: NightRow,
    column: 'round' | 'night_seats.room',
    value: number | string,
  ): Promise<RoundSeat[]> {
    const seats = await this.db
      .selectFrom('night_seats')
      .leftJoin('listings', 'listings.room', 'night_seats.room')
      .selectAll('night_seats')
      .select(['listings.phase', 'listings.summary'])
      .where('night', '=', night.id)
      .where(column, '=', value)
      .orderBy('table_number')
      .orderBy('seat')
      .execute()
    if (!night.real_dice) return seats
    return seats.map((seat) => ({ ...seat, phase: seat.ended_at ? 'over' : 'playing' }))
  }

  async updateSeat(
    { night, round, member }: NightSeatRow,
    change: Partial<NightSeatRow>,
  ): Promise<void> {
    await this.db
      .updateTable('night_seats')
      .set(change)
      .where((where) => where.and({ night, round, member }))
      .execute()
  }

  /** Those of every round so far. */
  seats(night: string) {
    return this.db
      .selectFrom('night_seats')
      .select(['room', 'member'])
      .where('night', '=', night)
      .where('seat', 'is not', null)
      .execute()
  }

  /** Everyone who has checked in, with their points so far. */
  people(night: string) {
    const totals = this.db
      .selectFrom('night_seats')
      .select([
        'member',
        sql<number | null>`sum(points)`.as('points'),
        sql<number>`cast(count(points) as integer)`.as('games'),
        sql<number>`cast(sum(away) as integer)`.as('away'),
      ])
      .where('night', '=', night)
      .groupBy('member')
    return this.db
      .selectFrom('night_people')
      .leftJoin(totals.as('totals'), 'totals.member', 'night_people.member')
      .select(['night_people.member', 'present', 'points', 'games', 'away'])
      .where('night', '=', night)
      .execute()
  }

  resultsOf(club: string, member: string) {
    return this.db
      .selectFrom('nights')
      .innerJoin('night_seats', 'night_seats.night', 'nights.id')
      .select(['club', 'opened_at', 'member', 'night_seats.round', 'points', 'away'])
      .where('club', '=', club)
      .where('member', '=', member)
      .execute()
  }

  /**
   * Each member takes over from those who count as the same person. False, with nobody checked in, if
   * that would make more than `most` people of `club`.
   */
  checkIn(night: string, coming: Member[], club: Member[], most: number): Promise<boolean> {
    return inTransaction(this.db, async (db) => {
      // Holds the night's row, so that two servers cannot both give the last place away.
      await db.updateTable('nights').set({ id: night }).where('id', '=', night).execute()
      const present = await db
        .selectFrom('night_people')
        .select('member')
        .where('night', '=', night)
        .where('present', '=', 1)
        .execute()
      const staying = club.filter(({ id }) => present.some(({ member }) => member === id))
      if (new Set([...staying, ...coming].map((it) => it.counts_as)).size > most) return false
      for (const { id, counts_as } of coming) {
        for (const same of club.filter((it) => it.counts_as === counts_as && it.id !== id))
          await new NightStore(db).handOver(night, same.id, id)
      }
      await db
        .insertInto('night_people')
        .values(coming.map(({ id }) => ({ night, member: id, present: 1 })))
        .onConflict((conflict) => conflict.columns(['night', 'member']).doUpdateSet({ present: 1 }))
        .execute()
      return true
    })
  }

  /** A round that both have played stays with `from`. Unless only `room` is given away, they are checked out. */
  async handOver(night: string, from: string, to: string, room?: string): Promise<void> {
    const roundsOf = (member: string) =>
      this.db
        .selectFrom('night_seats')
        .select('round')
        .where((where) => where.and({ night, member }))
    await this.db
      .updateTable('night_seats')
      .set({ member: to })
      .where((where) => where.and({ night, member: from, ...(room && { room }) }))
      .where('round', 'not in', roundsOf(to))
      .execute()
    if (room) return
    await this.checkOut(night, from)
    await this.db
      .deleteFrom('night_people')
      .where((where) => where.and({ night, member: from }))
      .where((where) => where.not(where.exists(roundsOf(from))))
      .execute()
  }

  async checkOut(night: string, member: string): Promise<void> {
    await this.db
      .updateTable('night_people')
      .set({ present: 0 })
      .where((where) => where.and({ night, member }))
      .execute()
  }

  /** Gives the member's row for this round, which is an earlier one if they had one. */
  async addSeat(row: NightSeatRow): Promise<NightSeatRow> {
    const { night, round, member } = row
    return this.db
      .insertInto('night_seats')
      .values(row)
      .onConflict((it) =>
        it.columns(['night', 'round', 'member']).doUpdateSet({ night, round, member }),
      )
      .returningAll()
      .executeTakeFirstOrThrow()
  }

  /** Takes away a seat that its member has left, and gives its row unless another request was first. */
  releaseSeat({ night, round, member, room, seat }: NightSeatRow) {
    return this.db
      .deleteFrom('night_seats')
      .where((where) => where.and({ night, round, member, room, seat }))
      .returningAll()
      .executeTakeFirst()
  }

  /** Leaves a row for another table, which a second request may have moved on to. */
  async forgetLatecomer({ night, round, member, room }: NightSeatRow): Promise<void> {
    await this.db
      .deleteFrom('night_seats')
      .where((where) => where.and({ night, round, member, room }))
      .where('seat', 'is', null)
      .execute()
  }

  /** False if another round has been seated since `night` was read. */
  async close({ id, round }: NightRow): Promise<boolean> {
    const { numUpdatedRows } = await this.db
      .updateTable('nights')
      .set({ closed: 1 })
      .where((where) => where.and({ id, round }))
      .executeTakeFirst()
    return numUpdatedRows > 0n
  }
}
