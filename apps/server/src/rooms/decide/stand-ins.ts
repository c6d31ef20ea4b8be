import { mayCallStandIn, refusal } from '@tenk/protocol'
import { kindOf, timesTurns } from '../state/kind.ts'
import { changeSeat, playerAt, seatById, seatToMove, takesPart } from '../state/seats.ts'
import { isResting } from '../state/slow.ts'
import { phaseOf, type Entry, type RoomState, type StoredSeat, type Table } from '../state/state.ts'
import { gameView, seatViews } from '../state/views.ts'
import type { Decider } from './decision.ts'

/**
 * A change of who plays a seat. If it is to move, they get their time afresh, but a slow turn keeps
 * its deadline, which its player could otherwise put off for ever.
 */
export const changeOfHands = (state: RoomState, seat: StoredSeat, table: Partial<Table>): Entry =>
  seatToMove(state) === seat && !timesTurns(state.table) ? { table, restartsWait: true } : { table }

export function setStandIn(
  state: RoomState,
  seat: StoredSeat,
  standIn: StoredSeat['standIn'],
): Entry {
  if (seat.standIn === standIn) return {}
  const seats = changeSeat(state.table.seats, seat.id, { standIn, missed: undefined })
  return changeOfHands(state, seat, { seats })
}

/** The time for a move, or for a slow turn, has run out. */
export function missTurn({ table }: RoomState, { id }: StoredSeat): Entry {
  const seats = changeSeat(table.seats, id, { standIn: 'turn', missed: true })
  return { table: { seats }, restartsWait: true }
}

/** Someone has come back to a resting game. Null if that changes nothing. */
export function endRest(state: RoomState, playerId: string): Entry | null {
  const isBack = (seat: StoredSeat) => seat.playerId === playerId && seat.missed && !seat.left
  const { seats } = state.table
  if (!isResting(state) || !seats.some(isBack)) return null
  return {
    table: { seats: seats.map((seat) => (isBack(seat) ? { ...seat, missed: undefined } : seat)) },
  }
}

export const standIn: Decider<'standIn'> = (state, command, situation) => {
  const { playerId, present } = situation
  if (!takesPart(state, playerId))
    return refusal('not_seated', 'Only those who play in a game can call a stand-in.')
  if (phaseOf(state) !== 'playing') return refusal('wrong_phase')
  const seat = seatById(state.table, command.seat)
  if (!seat?.playerId || playerAt(state.table, seat.id) < 0) return refusal('no_such_seat')
  const room = { seats: seatViews(state.table, present), kind: kindOf(state.table) }
  return mayCallStandIn(room, gameView(state), situation.isStalled(), playerId, seat.id)
    ? setStandIn(state, seat, 'seat')
    : refusal('not_stalled')
}
