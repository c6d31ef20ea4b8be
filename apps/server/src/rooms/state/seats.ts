import { isLockedOut } from '@tenk/protocol'
import { personNamed } from '../../lib/fingerprint.ts'
import type { RoomState, StoredSeat, Table } from './state.ts'

/** The seats that nobody has left. */
export const takenSeats = (table: Table) => table.seats.filter((seat) => !seat.left)

export const peopleAt = (table: Table) => takenSeats(table).filter((seat) => seat.bot === null)

export const personAt = (seat: StoredSeat) => seat.person ?? personNamed(seat.name)

/** The coach is for someone who plays alone or against bots. */
export const coachByDefault = (table: Table) => peopleAt(table).length < 2

export const seatById = (table: Table, id: number) =>
  table.seats.find((seat) => seat.id === id && !seat.left)

export const firstSeatOf = (table: Table, device: string) =>
  table.seats.find((seat) => seat.device === device && !seat.left)

export const isSeated = (table: Table, device: string) => firstSeatOf(table, device) !== undefined

export const isOwnersLastSeat = (table: Table, seat: StoredSeat) =>
  seat.device === table.owner &&
  peopleAt(table).every((it) => it === seat || it.device !== seat.device)

export const countSpectators = (table: Table, present: ReadonlySet<string>) =>
  [...present].filter((device) => !isSeated(table, device)).length

/** The seat's player in the game in play or just ended, or -1. */
export const playerAt = (table: Table, seatId: number) =>
  table.match?.players.findIndex((player) => player.seat === seatId) ?? -1

export function seatToMove({ table, game }: RoomState): StoredSeat | undefined {
  const player = game && !game.over ? table.match?.players[game.turn] : undefined
  return player && seatById(table, player.seat)
}

export function changeSeat(seats: StoredSeat[], id: number, change: Partial<StoredSeat>) {
  return seats.map((seat) => (seat.id === id ? { ...seat, ...change } : seat))
}

export const unexpired = <Right extends { expiresAt: number }>(rights: Right[], now: number) =>
  rights.filter(({ expiresAt }) => now < expiresAt)

/** Those who quit as host or lost the role unasked, whom a lock does not keep out. */
export function formerHostsAt({ formerHost, lostRoles }: Table, now: number): string[] {
  const devices = unexpired(lostRoles, now).map(({ device }) => device)
  return formerHost === null ? devices : [...devices, formerHost]
}

export const isLockedOutAt = (table: Table, device: string, now: number) =>
  table.locked && isLockedOut({ ...table, formerHosts: formerHostsAt(table, now) }, device)
