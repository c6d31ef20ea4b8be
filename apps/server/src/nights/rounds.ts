import { isWorthResending, refusal, type Answer } from '@tenk/protocol'
import type { RuleSet } from '@tenk/rules'
import { lookOf } from '../lib/look.ts'
import type { Parts } from '../parts.ts'
import { endGame, excuse, seatLatecomer } from '../rooms/actions.ts'
import { prepareNight } from '../rooms/ready-tables.ts'
import type { CurrentMember as Member } from '../store/clubs/members.ts'
import { Overtaken, saveRound } from '../store/nights/effects.ts'
import type { NightStore, RoundSeat } from '../store/nights/night-store.ts'
import type { NightRow } from '../store/nights/tables.ts'
import { sitterOf } from './commits.ts'
import { seatRound } from './seating.ts'
import { byTable, headcount, isUnfinished } from './views.ts'

/** A night with the seats of its latest round. */
export interface NightSoFar {
  night: NightRow
  seats: RoundSeat[]
}

const OK = { ok: true } as const
const STILL_PLAYING = refusal('wrong_phase', 'A table is still playing.')

const guestOf = (member: Member) => ({ ...member, look: lookOf(member) })

/** Seats a night's rounds, and changes their tables as the organiser asks. */
export class Rounds {
  constructor(
    private readonly parts: Pick<Parts, 'store' | 'rooms'>,
    private readonly stored: NightStore,
  ) {}

  /** The round and all its tables are one transaction, so that it is seated once or not at all. */
  async seatNext({ night, seats }: NightSoFar, present: Member[]): Promise<Answer> {
    if (seats.some(isUnfinished)) return STILL_PLAYING
    if (present.length < 2) return refusal('wrong_phase', 'At least two must be checked in.')
    const earlier = byTable(await this.stored.seats(night.id))
    const wanted = {
      members: present.map(({ id }) => id),
      tableSize: night.table_size,
      earlier: Array.from(earlier.values(), (table) => table.map(({ member }) => member)),
      roundsLeft: night.rounds - night.round,
    }
    const tables = await Promise.all(
      seatRound(wanted, Math.random).map((ids, at) => {
        const members = ids.flatMap((id) => present.find((member) => member.id === id) ?? [])
        return this.prepare(night, members, at + 1)
      }),
    )
    const rows = tables.flatMap((table) => table.rows)
    try {
      await this.parts.store.apply(saveRound(night, rows), ...tables.map(({ effect }) => effect))
      return OK
    } catch (error) {
      if (error instanceof Overtaken) return STILL_PLAYING
      throw error
    }
  }

  /** Tries the tables from the smallest up. Someone who has a seat in this round already keeps it. */
  async seatLatecomer(
    { night, seats }: NightSoFar,
    member: Member,
    code?: string,
  ): Promise<Answer> {
    const [smallest] = [...byTable(seats.filter(isUnfinished)).values()]
      .filter(([first]) => code === undefined || first?.room === code)
      .sort((one, other) => headcount(one) - headcount(other))
    const table = smallest?.[0]
    if (!table) return refusal('wrong_phase', 'There is no such table in play.')
    const row = await this.stored.expectLatecomer({
      night: night.id,
      round: night.round,
      member: member.id,
      room: table.room,
      table_number: table.table_number,
      seat: null,
      awaited: sitterOf(member.holder, member.person),
      points: null,
    })
    if (row.seat !== null) return OK
    const answer = await seatLatecomer(this.parts.rooms, row.room, guestOf(member))
    // After `unavailable` the seat may yet have been saved, and the next attempt finds this row.
    if (answer.ok || answer.code === 'unavailable') return answer
    await this.stored.forgetLatecomer(row)
    const takesNobody = answer.code === 'wrong_phase' || answer.code === 'room_full'
    const others = seats.filter((seat) => seat.room !== row.room && isUnfinished(seat))
    return takesNobody && code === undefined && others.length > 0
      ? this.seatLatecomer({ night, seats: others }, member)
      : answer
  }

  /** Takes a member out of the game that they are in, if they are in one. */
  async excuse({ seats }: NightSoFar, member: string): Promise<Answer> {
    const own = seats.find((seat) => seat.member === member && isUnfinished(seat))
    if (!own || own.seat === null) return OK
    const answer = await excuse(this.parts.rooms, own.room, own.seat)
    return answer.ok || isWorthResending(answer.code) ? answer : OK
  }

  /** Ends the games at these tables. One that has ended meanwhile is left as it is. */
  async end(seats: RoundSeat[]): Promise<Answer> {
    const codes = byTable(seats.filter(isUnfinished)).keys()
    const answers = await Promise.all(Array.from(codes, (code) => endGame(this.parts.rooms, code)))
    return answers.find((answer) => !answer.ok && answer.code !== 'wrong_phase') ?? OK
  }

  private async prepare(night: NightRow, members: Member[], table_number: number) {
    const round = night.round + 1
    const rules = { ...(JSON.parse(night.rules) as RuleSet), preset: night.preset }
    const wanted = { club: night.club, round, rules, seats: members.map(guestOf) }
    const { code, effect } = await prepareNight(this.parts.rooms, wanted)
    const table = { night: night.id, round, room: code, table_number, awaited: null, points: null }
    return { effect, rows: members.map(({ id }, at) => ({ ...table, member: id, seat: at + 1 })) }
  }
}
