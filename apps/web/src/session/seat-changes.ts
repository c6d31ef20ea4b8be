import type { RoomView } from '@tenk/protocol'
import type { AskedSeat } from '../device/asked-seats.ts'
import type { SeatReport } from './reports.svelte.ts'

const holderOf = (room: RoomView, seat: number) =>
  room.seats.find(({ id, left }) => id === seat && !left)?.device

function seatsLost(before: RoomView, room: RoomView, device: string): SeatReport[] {
  const lost = before.seats.filter(
    ({ id }) => holderOf(before, id) === device && holderOf(room, id) !== device,
  )
  const hasSeat = room.seats.some(({ id }) => holderOf(room, id) === device)
  const removed = !hasSeat && room.removed?.includes(device)
  return lost.flatMap(({ id: seat }): SeatReport[] => {
    if (!holderOf(room, seat)) return [{ kind: removed ? 'removed' : 'seatGone', seat }]
    // A seat that can be taken back has a notice of its own.
    const offered = room.lostSeats?.some((it) => it.seat === seat && it.device === device)
    return offered ? [] : [{ kind: 'seatMoved', seat }]
  })
}

type Asked = Pick<AskedSeat, 'seat' | 'holder'>

export function askedSeatIn(room: RoomView, device: string): Asked | undefined {
  const request = room.requests.find((it) => it.device === device)
  return request && { seat: request.seat, holder: holderOf(room, request.seat) }
}

/** Why a request that `room` no longer lists has brought no seat. */
export function requestEnded(
  asked: Asked | undefined,
  room: RoomView,
  device: string,
): SeatReport[] {
  if (!asked || askedSeatIn(room, device)) return []
  const { seat, holder } = asked
  if (holderOf(room, seat) === device) return []
  return [{ kind: holderOf(room, seat) === holder ? 'refused' : 'requestLapsed', seat }]
}

/** What a device has lost, or been refused, between two views of its room. */
export function seatChanges(before: RoomView, room: RoomView, device: string): SeatReport[] {
  return [
    ...seatsLost(before, room, device),
    ...requestEnded(askedSeatIn(before, device), room, device),
  ]
}
