import { headStartLimit, seatName } from '@tenk/rules'
import { personNamed } from '../../lib/fingerprint.ts'
import type { ChatLine, Match, RoomState, StoredSeat, Table } from './schema.ts'

/** The seats that nobody has left. */
export const takenSeats = (table: Table) => table.seats.filter((seat) => !seat.left)

export const peopleAt = (table: Table) => takenSeats(table).filter((seat) => seat.bot === null)

export const personAt = (seat: Pick<StoredSeat, 'name' | 'person'>) =>
  seat.person ?? personNamed(seat.name)

/**
 * Picks out some people, wherever a room has them. With null for `person`, it is asked about what is
 * the player's as a whole: a role, or a place on a list.
 */
export type Whose = (playerId: string, person: string | null) => boolean

/** Picks out the chat lines that bear their name, whoever's they are. */
export type Signed = (line: ChatLine) => boolean

export const isSeatOf = (whose: Whose, seat: StoredSeat) =>
  seat.playerId !== null && whose(seat.playerId, personAt(seat))

/** Whether a chat line, a lost seat or a request is theirs. One that names no person has that of its seat, or of its name. */
export function isItemOf(
  whose: Whose,
  seats: readonly StoredSeat[],
  item: { playerId: string; seat: number | null; person?: string; name?: string | null },
): boolean {
  const seat = seats.find(({ id }) => id === item.seat)
  if (item.person !== undefined) return whose(item.playerId, item.person)
  if (seat?.playerId === item.playerId) return isSeatOf(whose, seat)
  const name = item.name ?? seat?.name
  return whose(item.playerId, name === undefined ? null : personNamed(name))
}

/** The seats that the next game would be played by. */
export const nextPlayers = (table: Table) => takenSeats(table).filter((seat) => !seat.sittingOut)

/** What a seat would begin a game with now. The rules may have changed since it was given. */
export const headStartOf = ({ headStart }: StoredSeat, { rules }: Pick<Table, 'rules'>) =>
  headStart && Math.min(headStart, headStartLimit(rules))

/** By player; undefined if nobody had one. */
export const headStartsIn = ({ players }: Match) =>
  players.some((it) => it.headStart) ? players.map((it) => it.headStart ?? 0) : undefined

/** The coach is for someone who plays alone or against bots. */
export const coachByDefault = (table: Table) =>
  nextPlayers(table).filter(({ bot }) => !bot).length < 2

export const seatById = (table: Table, id: number) =>
  table.seats.find((seat) => seat.id === id && !seat.left)

/** The seat that a player took first, wherever it is in the order of play. */
export const firstSeatOf = (table: Table, playerId: string) =>
  takenSeats(table)
    .filter((seat) => seat.playerId === playerId)
    .sort((a, b) => a.id - b.id)[0]

export const isSeated = (table: Table, playerId: string) =>
  table.seats.some((seat) => seat.playerId === playerId && !seat.left)

export const isOwnersLastSeat = (table: Table, seat: StoredSeat) =>
  seat.playerId === table.owner &&
  peopleAt(table).every((it) => it === seat || it.playerId !== seat.playerId)

export const spectators = (table: Table, present: ReadonlySet<string>) =>
  [...present].filter((playerId) => !isSeated(table, playerId))

/** The seat's player in the game in play or just ended, or -1. */
export const playerAt = (table: Table, seatId: number) =>
  table.match?.players.findIndex((player) => player.seat === seatId) ?? -1

/** Whether the table waits for this player at all: as a player during a game, or else as anyone seated. */
export const takesPart = ({ table, game }: RoomState, playerId: string) =>
  game && !game.over
    ? table.seats.some((it) => it.playerId === playerId && !it.left && playerAt(table, it.id) >= 0)
    : isSeated(table, playerId)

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
