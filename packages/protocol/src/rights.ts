// Who may do what. The server enforces these, and a page asks them to know what to offer.
// A table belongs to its owner, and a game to those who play in it.
import { POLICIES, takesCommand } from './kinds.ts'
import type { GameView, RoomView } from './pushes.ts'

type Ranks = Pick<RoomView, 'owner' | 'host' | 'seniors'>
type Seats = { seats: readonly Pick<RoomView['seats'][number], 'id' | 'device' | 'left'>[] }
type Lock = Pick<RoomView, 'locked' | 'owner'>
type Game = Pick<GameView, 'seats' | 'turn' | 'over'> | null

/** Only the owner locks a table, names it, makes it private or brings it into a club. */
export const isOwner = (room: Pick<RoomView, 'owner'>, device: string) => room.owner === device

/** Whether this device may keep play going: start games, deal in, and choose the rules. */
export const mayHost = (room: Ranks, device: string) =>
  room.host === device || isOwner(room, device)

/** Whether this device may remove the other, put them out, delete their chat or give their seat away. */
export function outranks(room: Ranks, device: string, other: string): boolean {
  if (device === other || isOwner(room, other)) return false
  return isOwner(room, device) || (room.host === device && !room.seniors?.includes(other))
}

/** Whether the lock lets this device take a seat, or a further one. */
export const maySit = (room: Lock, device: string) => !room.locked || isOwner(room, device)

/** Whether the lock keeps this device from chatting and reacting. */
export const isLockedOut = (room: Lock & Seats, device: string) =>
  !maySit(room, device) && !room.seats.some((seat) => seat.device === device && !seat.left)

/** Whether this device has a seat in the game that is being played. */
export function playsIn(room: Seats, game: Game, device: string): boolean {
  if (!game || game.over) return false
  return room.seats.some((it) => it.device === device && !it.left && game.seats.includes(it.id))
}

export const mayEnd = (room: Ranks & Seats, game: Game, device: string) =>
  isOwner(room, device) || (room.host === device && playsIn(room, game, device))

/** Whether this device may have the bot to move finish its turn at once. A stand-in is never hurried. */
export function maySkip(room: Pick<RoomView, 'seats'>, game: Game, device: string): boolean {
  const mover = room.seats.find(({ id }) => id === game?.seats[game.turn])
  return Boolean(mover?.bot) && playsIn(room, game, device)
}

/** Whether this device may have a bot play a seat from now on. `stalled` is that of the `clock` push. */
export function mayCallStandIn(
  room: Pick<RoomView, 'seats' | 'kind'>,
  game: Game,
  stalled: boolean,
  device: string,
  seatId: number,
): boolean {
  if (!takesCommand(room, 'standIn')) return false
  const seat = room.seats.find(({ id, left }) => id === seatId && !left)
  if (!seat?.device || !game?.seats.includes(seatId) || !playsIn(room, game, device)) return false
  if (seat.device === device || seat.standIn === 'seat') return true
  if (seat.missed && POLICIES[room.kind].clock !== 'turn') return true
  return stalled && game.seats[game.turn] === seatId
}

/** Whether this device may allow or refuse a request for a seat. */
export function mayAnswerRequest(
  room: Ranks & Pick<RoomView, 'seats'>,
  request: RoomView['requests'][number],
  device: string,
): boolean {
  const seats = room.seats.filter((seat) => !seat.left)
  const wanted = seats.find((seat) => seat.id === request.seat)
  if (!wanted?.device || device === request.device) return false
  if (device === wanted.device) return true
  const isPlayer = seats.some((seat) => seat.device === device && !seat.reserved)
  if (wanted.present || !isPlayer) return false
  // Whoever could give the seat away, and asks for it themselves, needs another player to agree.
  return outranks(room, device, wanted.device) || outranks(room, request.device, wanted.device)
}
