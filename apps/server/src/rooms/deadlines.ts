import type { ClockPush } from '@tenk/protocol'
import { MINUTE_MS, SECOND_MS } from '../lib/clock.ts'
import type { Presence } from './presence.ts'
import { peopleAt, seatToMove } from './state/seats.ts'
import { playsUnattended, SLOW_STALL_MS, turnLimitMs } from './state/slow.ts'
import type { RoomState } from './state/state.ts'

// All times here are those of `Clock.elapsed`, so setting the machine's clock moves none of them.

export const STALL_MS = MINUTE_MS
/** How long the last to arrive at a night's table has to stir its dice. */
const STIR_MS = SECOND_MS

/** When each thing falls due for the player to move; Infinity if it does not. */
export interface Deadlines {
  botMoves: number
  clockRunsOut: number
  /** The others may call a stand-in from then on. At a night's table, one starts by itself. */
  stalls: number
}

const NOTHING_DUE: Deadlines = { botMoves: Infinity, clockRunsOut: Infinity, stalls: Infinity }

/** What the deadlines follow from. */
export interface Timing {
  state: RoomState
  presence: Presence
  /** When the table began to wait for the move that is due. */
  waitingSince: number
  /** When the host's role last changed hands. */
  hostSince: number
  /** A running time on this scale. */
  elapsedAt(runningTime: number): number
}

/**
 * Deadlines follow from the state and are never stored. They count from the last move or from when
 * play resumed, so a pause or a restart is charged to nobody. What falls due with nobody
 * connected is in `unattended.ts`.
 */
export function deadlinesOf(
  { state, presence, waitingSince }: Timing,
  botPaceMs: number,
): Deadlines {
  const mover = seatToMove(state)
  const { table } = state
  const asleep = presence.awakeSince === null
  if (!mover || table.daily || (asleep && !playsUnattended(table))) return NOTHING_DUE
  const since = Math.max(waitingSince, presence.awakeSince ?? waitingSince)

  if (mover.playerId === null || mover.standIn) {
    return { ...NOTHING_DUE, botMoves: since + botPaceMs * (state.last?.bust ? 2 : 1) }
  }
  if (table.pace === 'slow' && turnLimitMs(table) === null)
    return { ...NOTHING_DUE, stalls: waitingSince + SLOW_STALL_MS }
  if (asleep || table.pace === 'slow') return NOTHING_DUE
  const { clockSeconds } = table
  // With a clock, the player has all of its time.
  if (clockSeconds !== null)
    return { ...NOTHING_DUE, clockRunsOut: since + clockSeconds * SECOND_MS }
  // At a night nobody decides on a stand-in, so a locked phone has its whole minute to be called.
  const awaySince = table.night ? null : presence.awaySince(mover.playerId)
  const idleSince = Math.min(since, awaySince ?? since)
  return { ...NOTHING_DUE, stalls: idleSince + STALL_MS }
}

/** Null when there is nothing to say. */
export function clockView(step: number, deadlines: Deadlines, now: number): ClockPush | null {
  const { clockRunsOut, stalls } = deadlines
  const stalled = stalls <= now
  if (clockRunsOut === Infinity) return stalled ? { step, remainingMs: null, stalled } : null
  return { step, remainingMs: Math.max(0, Math.round(clockRunsOut - now)), stalled }
}

/** When a night's table starts because all are there; Infinity if they are not. */
export function nightStartsAt({ state: { table, game }, presence }: Timing): number {
  if (!table.night || game || presence.awakeSince === null) return Infinity
  const playerIds = peopleAt(table).map(({ playerId }) => playerId ?? '')
  if (!playerIds.every((playerId) => presence.present.has(playerId))) return Infinity
  const stirred = playerIds.every((playerId) =>
    table.next.stirs.some((it) => it.playerId === playerId),
  )
  return stirred ? -Infinity : presence.changedAt + STIR_MS
}

/** Whether all but one left a night's table before its start, so that there is no game to play. */
export function isLeftAlone({ table, game }: RoomState): boolean {
  if (!table.night) return false
  return game ? !game.over && game.scores.length === 1 : peopleAt(table).length === 1
}
