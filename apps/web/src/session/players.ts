import type { RoomView, Seat } from '@tenk/protocol'
import { shownNames, type ShownName } from '../ui/shown-name.ts'

/** A seat as it is shown. */
export type Player = Seat & ShownName & { own: boolean }

export function playersOf({ seats }: RoomView, device: string): Player[] {
  const shown = shownNames(seats)
  return seats.flatMap((seat, place) => {
    const who = shown[place]
    return who ? [{ ...seat, ...who, own: seat.device === device && !seat.left }] : []
  })
}
