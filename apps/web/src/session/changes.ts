// What moves and changes of seats have meant for this device's players.
import type { RoomView } from '@tenk/protocol'
import type { Move } from '@tenk/rules'
import type { AskedSeat } from '../device/asked-seats.ts'
import type { SeatReport, StandInPlay } from './reports.svelte.ts'

const NO_PLAY: StandInPlay = { turns: 0, banked: 0, lost: 0, penalties: 0, won: false }

/** Whether a person rolled or banked for themselves. */
export const isOwnMove = ({ by, type }: Move) =>
  by === 'person' && (type === 'roll' || type === 'bank')

/** Leaves out each player's moves up to the last that they made themselves. */
export function sinceOwnMove(moves: readonly Move[]): Move[] {
  const lastOwn = new Map(moves.filter(isOwnMove).map(({ player, step }) => [player, step]))
  return moves.filter(({ player, step }) => step > (lastOwn.get(player) ?? -1))
}

/** `play` with one more turn in it; undefined unless a stand-in ended a turn with this move. */
export function withMove(play = NO_PLAY, move: Move): StandInPlay | undefined {
  if (move.by !== 'standIn' || !move.turnEnded) return undefined
  return {
    turns: play.turns + 1,
    banked: play.banked + (move.type === 'bank' ? move.points : 0),
    lost: play.lost - (move.bust ? move.points : 0),
    penalties: play.penalties + (move.penalty ?? 0),
    won: play.won || move.winningThrow === true,
  }
}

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
