import type { RoomView, Seat } from './pushes.ts'

// Who may do what. The server enforces these, and a page asks them to know what to offer.

interface Lockable extends Pick<RoomView, 'locked' | 'host' | 'formerHosts'> {
  seats: readonly Pick<Seat, 'device' | 'left'>[]
}

/** Whether the lock keeps this device from sitting, chatting and reacting. */
export function isLockedOut(room: Lockable, device: string): boolean {
  if (!room.locked || device === room.host || room.formerHosts?.includes(device)) return false
  return !room.seats.some((seat) => seat.device === device && !seat.left)
}

/** Whether this device may allow or refuse a request for a seat. */
export function mayAnswerRequest(
  room: Pick<RoomView, 'host' | 'seats'>,
  request: RoomView['requests'][number],
  device: string,
): boolean {
  const seats = room.seats.filter((seat) => !seat.left)
  const wanted = seats.find((seat) => seat.id === request.seat)
  if (!wanted || device === request.device) return false
  if (device === wanted.device) return true
  const isPlayer = seats.some((seat) => seat.device === device && !seat.reserved)
  if (wanted.present || !isPlayer) return false
  // The host decides, unless the host is one of the two sides.
  return [device, wanted.device, request.device].includes(room.host)
}
