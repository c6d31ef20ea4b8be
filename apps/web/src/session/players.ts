import type { RoomView, Seat } from '@tenk/protocol'
import { castOf, type Character } from '../ui/cast.ts'

/** A seat as it is shown. */
export type Player = Seat & Character & { own: boolean }

export function playersOf({ seats }: RoomView, device: string): Player[] {
  const cast = castOf(seats.map((seat) => seat.name))
  return seats.flatMap((seat, place) => {
    const who = cast[place]
    return who ? [{ ...seat, ...who, own: seat.device === device && !seat.left }] : []
  })
}
