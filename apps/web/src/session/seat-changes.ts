import type { RoomView } from '@tenk/protocol'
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

function requestEnded(before: RoomView, room: RoomView, device: string): SeatReport[] {
  const [asked, asking] = [before, room].map(({ requests }) =>
    requests.find((request) => request.device === device),
  )
  if (!asked || asking) return []
  const { seat } = asked
  if (holderOf(room, seat) === device) return []
  const unchanged = holderOf(room, seat) === holderOf(before, seat)
  return [{ kind: unchanged ? 'refused' : 'requestLapsed', seat }]
}

/** What a device has lost, or been refused, between two views of its room. */
export function seatChanges(before: RoomView, room: RoomView, device: string): SeatReport[] {
  return [...seatsLost(before, room, device), ...requestEnded(before, room, device)]
}
