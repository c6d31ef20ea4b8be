import type { Night, NightStanding, NightTable } from '@tenk/protocol'
import type { RuleSet } from '@tenk/rules'
import { groupBy } from '../../lib/group-by.ts'
import { lookOf } from '../../lib/look.ts'
import { summaryIn } from '../../rooms/indexing/listing.ts'
import type { MemberRow as Member } from '../clubs/store/tables.ts'
import type { NightStore, RoundSeat } from './store/night-store.ts'
import type { NightRow } from './store/tables.ts'

type People = Awaited<ReturnType<NightStore['people']>>

/** Sums of thirds and sixths that should be equal may differ by this much. */
const ROUNDING = 1e-9

/** A table that is gone, because the operator closed it, holds nobody up. */
export const isUnfinished = ({ phase }: RoundSeat) => phase === 'lobby' || phase === 'playing'

/** Not stored: two servers that end the last two games at once would each see the other's in play. */
export const isOver = ({ closed, round, rounds }: NightRow, seats: RoundSeat[]) =>
  closed === 1 || (round === rounds && !seats.some(isUnfinished))

export const byTable = <Seat extends { room: string }>(seats: Seat[]) =>
  groupBy(seats, ({ room }) => room)

function tableOf(code: string, seats: RoundSeat[]): NightTable {
  const { phase, summary, table_number = 0 } = seats[0] ?? {}
  const listed = summary ? summaryIn({ summary }) : undefined
  const toMove = listed?.seats[listed.turn ?? -1]
  const listedAs = ({ seat }: RoundSeat) => listed?.seats.find(({ id }) => id === seat)
  return {
    code,
    number: table_number,
    members: seats.map(({ member }) => member),
    left: seats.filter((seat) => listed && !listedAs(seat)).map(({ member }) => member),
    away: seats.filter((seat) => seat.away || listedAs(seat)?.standIn).map(({ member }) => member),
    points: seats.map(({ points }) => points),
    phase: phase ?? 'over',
    scores: seats.map((seat) => listedAs(seat)?.score ?? seat.score ?? null),
    toMove: seats.find(({ seat }) => seat === toMove?.id)?.member ?? null,
    winner: seats.find(({ won }) => won)?.member,
  }
}

/** How many are at a table, or on their way to it. */
export function headcount(seats: RoundSeat[]): number {
  const taken = seats.filter(({ seat }) => seat !== null)
  return seats.length - tableOf('', taken).left.length
}

/** Whether its member was excused or quit, or its game has ended and does not count for them. */
export const isSpent = (seat: RoundSeat) =>
  seat.seat !== null &&
  (tableOf('', [seat]).left.length > 0 || (!isUnfinished(seat) && seat.points === null))

/** Someone who has left the club keeps their points, but has no name any more. */
export function standingsOf(people: People, members: Member[]): NightStanding[] {
  const rows = people.map(({ member, present, points, games, away }) => {
    const known = members.find(({ id }) => id === member)
    const shown = known
      ? { name: known.name, look: lookOf(known), present: present === 1 }
      : { name: '', look: null, present: false }
    return { member, points: points ?? 0, games: games ?? 0, away: away ?? 0, ...shown }
  })
  const listed = rows.filter(({ name, games }) => name !== '' || games > 0)
  return listed
    .map((row) => {
      const ahead = listed.filter(({ points }) => points > row.points + ROUNDING)
      return { ...row, place: ahead.length + 1 }
    })
    .sort((one, other) => one.place - other.place || one.name.localeCompare(other.name))
}

export function tablesOf(seats: RoundSeat[]): NightTable[] {
  const taken = seats.filter(({ seat }) => seat !== null)
  return Array.from(byTable(taken), (table) => tableOf(...table))
}

export function nightOf(night: NightRow, seats: RoundSeat[], standings: NightStanding[]): Night {
  return {
    id: night.id,
    openedAt: new Date(night.opened_at).toISOString(),
    round: night.round,
    rounds: night.rounds,
    over: isOver(night, seats),
    realDice: night.real_dice === 1,
    tableSize: night.table_size,
    preset: night.preset,
    rules: JSON.parse(night.rules) as RuleSet,
    tables: tablesOf(seats),
    standings,
  }
}
