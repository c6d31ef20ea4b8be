import { DAY_MS, HOUR_MS } from '../../lib/clock.ts'
import { timesTurns } from './kind.ts'
import type { RoomState, Table } from './schema.ts'
import { peopleAt, playerAt, seatToMove, takesPart } from './seats.ts'

/** A game that nobody comes back to for this long ends with no winner. */
export const ABANDONED_GAME_MS = 30 * DAY_MS
/** At a slow table with no deadline, the others wait this long for a player or for the host. */
export const SLOW_STALL_MS = 7 * DAY_MS

/** How long a turn may take; null unless the table is slow and has a limit. */
export const turnLimitMs = (table: Table) =>
  table.turnHours && timesTurns(table) ? table.turnHours * HOUR_MS : null

/** Everybody who plays for themselves has missed their last turn. */
export function isResting({ table }: RoomState): boolean {
  if (turnLimitMs(table) === null) return false
  const people = peopleAt(table).filter(
    (seat) => seat.standIn !== 'seat' && playerAt(table, seat.id) >= 0,
  )
  return people.length > 0 && people.every((seat) => seat.missed)
}

/** The running time at which a stand-in plays the slow turn that is due; null if none will. */
export function turnDeadline(state: RoomState): number | null {
  const limitMs = turnLimitMs(state.table)
  if (limitMs === null) return null
  const mover = seatToMove(state)
  if (!mover?.playerId || mover.standIn || isResting(state)) return null
  return (state.turnSince ?? state.waitingSince) + limitMs
}

/** The running time at which a slow game ends if none of its players comes back; null if it will not. */
export function abandonedAt(state: RoomState): number | null {
  const { table, sitters, waitingSince, turnSince = waitingSince } = state
  const mover = timesTurns(table) ? seatToMove(state) : undefined
  if (!mover?.playerId || mover.standIn) return null
  if (turnLimitMs(table) !== null) return isResting(state) ? turnSince + ABANDONED_GAME_MS : null
  const players = sitters.filter(({ playerId }) => takesPart(state, playerId))
  return Math.max(turnSince, ...players.map(({ seenAt = turnSince }) => seenAt)) + ABANDONED_GAME_MS
}
