import { seatName } from '@tenk/rules'
import { personNamed } from '../../lib/fingerprint.ts'
import type { Match, RoomState, StoredSeat, Table } from './schema.ts'

/** The seats that nobody has left. */
export const takenSeats = (table: Table) => table.seats.filter((seat) => !seat.left)

export const peopleAt = (table: Table) => takenSeats(table).filter((seat) => seat.bot === null)

export const personAt = (seat: Pick<StoredSeat, 'name' | 'person'>) =>
  seat.person ?? personNamed(seat.name)

/** The seats that the next game would be played by. */
export const nextPlayers = (table: Table) => takenSeats(table).filter((seat) => !seat.sittingOut)

/** The coach is for someone who plays alone or against bots. */
export const coachByDefault = (table: Table) =>
  nextPlayers(table).filter(({ bot }) => !bot).length < 2

export const seatById = (table: Table, id: number) =>
  table.seats.find((seat) => seat.id === id && !seat.left)

/** The seat that a device took first, wherever it is in the order of play. */
export const firstSeatOf = (table: Table, device: string) =>
  takenSeats(table)
    .filter((seat) => seat.device === device)
    .sort((a, b) => a.id - b.id)[0]

export const isSeated = (table: Table, device: string) =>
  table.seats.some((seat) => seat.device === device && !seat.left)

export const isOwnersLastSeat = (table: Table, seat: StoredSeat) =>
  seat.device === table.owner &&
  peopleAt(table).every((it) => it === seat || it.device !== seat.device)

export const spectators = (table: Table, present: ReadonlySet<string>) =>
  [...present].filter((device) => !isSeated(table, device))

/** The seat's player in the game in play or just ended, or -1. */
export const playerAt = (table: Table, seatId: number) =>
  table.match?.players.findIndex((player) => player.seat === seatId) ?? -1

/** Whether the table waits for this device at all: as a player during a game, or else as anyone seated. */
export const takesPart = ({ table, game }: RoomState, device: string) =>
  game && !game.over
    ? table.seats.some((it) => it.device === device && !it.left && playerAt(table, it.id) >= 0)
    : isSeated(table, device)

export function seatToMove({ table, game }: RoomState): StoredSeat | undefined {
  const player = game && !game.over ? table.match?.players[game.turn] : undefined
  return player && seatById(table, player.seat)
}

export function changeSeat(seats: StoredSeat[], id: number, change: Partial<StoredSeat>) {
  return seats.map((seat) => (seat.id === id ? { ...seat, ...change } : seat))
}

export const unexpired = <Right extends { expiresAt: number; lasts?: true }>(
  rights: Right[],
  now: number,
) => rights.filter(({ expiresAt, lasts }) => lasts ?? now < expiresAt)

/** The name that an erased person is left with: the one that a blank name would have got. */
export const erasedName = (index: number) => seatName('', index + 1) ?? ''

export function withoutIdentity(seat: StoredSeat, index: number): StoredSeat {
  return {
    ...seat,
    name: erasedName(index),
    person: undefined,
    emoji: undefined,
    colour: undefined,
  }
}

export function withoutNames(match: Match, seats: readonly number[]): Match {
  const players = match.players.map((player, index) =>
    seats.includes(player.seat) ? { ...player, name: erasedName(index) } : player,
  )
  return { ...match, players }
}
