import { isWorthResending, refusal, type Answer } from '@tenk/protocol'
import type { RuleSet } from '@tenk/rules'
import { lookOf } from '../../lib/look.ts'
import type { Services } from '../services.ts'
import { endGame, excuse, seatLatecomer } from '../../rooms/actions.ts'
import { prepareNight } from '../../rooms/ready-tables.ts'
import type { MemberRow as Member } from '../clubs/store/tables.ts'
import { Overtaken, saveRound } from './store/effects.ts'
import type { NightStore, RoundSeat } from './store/night-store.ts'
import type { NightRow } from './store/tables.ts'
import { sitterOf } from './commits.ts'
import { drawTableCode } from './real-dice.ts'
import { seatRound } from './seating.ts'
import { byTable, headcount, isSpent, isUnfinished } from './views.ts'

/** A night with the seats of its latest round. */
export interface NightSoFar {
  night: NightRow
  seats: RoundSeat[]
}

const OK = { ok: true } as const
const STILL_PLAYING = refusal('wrong_phase', 'A table is still playing.')

const guestOf = (member: Member) => ({
  ...member,
  playerId: member.holder ?? '',
  look: lookOf(member),
})

/** Seats a night's rounds, and changes their tables as the organiser asks. */
export class Rounds {
  constructor(
    private readonly services: Pick<Services, 'store' | 'rooms'>,
    private readonly stored: NightStore,
  ) {}

  /** The round and all its tables are one transaction, so that it is seated once or not at all. */
  async seatNext({ night, seats }: NightSoFar, present: Member[]): Promise<Answer> {
    if (seats.some(isUnfinished)) return STILL_PLAYING
    if (present.length < 2) return refusal('wrong_phase', 'At least two must be checked in.')
    const earlier = byTable(await this.stored.seats(night.id))
    const wanted = {
      members: present.map(({ id }) => id),
      phones: present.map(({ id, holder }) => (night.real_dice ? id : (holder ?? id))),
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
      await this.services.store.apply(
        saveRound(night, rows),
        ...tables.flatMap(({ effect }) => effect ?? []),
      )
      return OK
    } catch (error) {
      if (error instanceof Overtaken) return STILL_PLAYING
      throw error
    }
  }

  /**
   * Tries the tables where one of `company` sits or sat, and then all from the smallest up. Someone who
   * has a seat in this round keeps it. One that they left, or that counted for nothing, is replaced.
   */
  async seatLatecomer(
    { night, seats }: NightSoFar,
    member: Member,
    company: string[],
    code?: string,
  ): Promise<Answer> {
    const hasCompany = (table: RoundSeat[]) => +table.some((it) => company.includes(it.member))
    const tables = [...byTable(seats.filter(isUnfinished)).values()]
      .filter(([first]) => code === undefined || first?.room === code)
      .sort(
        (one, other) => hasCompany(other) - hasCompany(one) || headcount(one) - headcount(other),
      )
    const spent = seats.find((seat) => seat.member === member.id && isSpent(seat))
    const released = spent && tables.length > 0 ? await this.stored.releaseSeat(spent) : undefined

    let answer: Answer = refusal('wrong_phase', 'There is no such table in play.')
    for (const table of tables.flatMap(([first]) => first ?? [])) {
      answer = await this.dealIn(night, table, member)
      if (answer.ok || (answer.code !== 'wrong_phase' && answer.code !== 'room_full')) break
    }
    if (released && !answer.ok) await this.stored.addSeat(released)
    return answer
  }

  private async dealIn(night: NightRow, table: RoundSeat, member: Member): Promise<Answer> {
    const row = await this.stored.addSeat({
      night: night.id,
      round: night.round,
      member: member.id,
      room: table.room,
      table_number: table.table_number,
      seat: null,
      awaited: sitterOf(member.holder ?? '', member.person),
      points: null,
      away: 0,
    })
    if (row.seat !== null) return OK
    const answer = await seatLatecomer(this.services.rooms, row.room, guestOf(member))
    // After `unavailable` the seat may yet have been saved, and the next attempt finds this row.
    if (answer.ok || answer.code === 'unavailable') return answer
    await this.stored.forgetLatecomer(row)
    return answer
  }

  /** Takes a member out of the game that they are in, if they are in one. */
  async excuse({ seats }: NightSoFar, member: string): Promise<Answer> {
    const own = seats.find((seat) => seat.member === member && isUnfinished(seat))
    if (!own || own.seat === null) return OK
    const answer = await excuse(this.services.rooms, own.room, own.seat)
    return answer.ok || isWorthResending(answer.code) ? answer : OK
  }

  /** Ends the games at these tables. One that has ended meanwhile is left as it is. */
  async end(seats: RoundSeat[]): Promise<Answer> {
    const codes = byTable(seats.filter(isUnfinished)).keys()
    const answers = await Promise.all(
      Array.from(codes, (code) => endGame(this.services.rooms, code)),
    )
    return answers.find((answer) => !answer.ok && answer.code !== 'wrong_phase') ?? OK
  }

  private async prepare(night: NightRow, members: Member[], table_number: number) {
    const round = night.round + 1
    const rules = { ...(JSON.parse(night.rules) as RuleSet), preset: night.preset }
    const wanted = {
      club: night.club,
      round,
      table: table_number,
      rules,
      seats: members.map(guestOf),
    }
    const { code, effect } = night.real_dice
      ? { code: drawTableCode(), effect: null }
      : await prepareNight(this.services.rooms, wanted)
    const table = { night: night.id, round, room: code, table_number }
    const unplayed = { awaited: null, points: null, away: 0 }
    const rows = members.map(({ id }, at) => ({ ...table, ...unplayed, member: id, seat: at + 1 }))
    return { effect, rows }
  }
}
