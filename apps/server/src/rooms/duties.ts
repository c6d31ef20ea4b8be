import { MINUTE_MS, SECOND_MS } from '../lib/clock.ts'
import type { Attendance } from './attendance.ts'
import { peopleAt, seatToMove } from './state/seats.ts'
import type { RoomState } from './state/state.ts'

const STALL_MS = MINUTE_MS
const LEND_HOST_MS = 2 * MINUTE_MS

/** When each thing that the server does unasked falls due; Infinity if it does not. */
export interface Schedule {
  botMoves: number
  clockRunsOut: number
  /** The others may call a stand-in from then on. */
  stalls: number
}

const NOTHING_DUE: Schedule = { botMoves: Infinity, clockRunsOut: Infinity, stalls: Infinity }

/**
 * Timers follow from the state and are never stored. They count from the last move or from when
 * play resumed, so a pause or a restart is charged to nobody.
 */
export function scheduleOf(state: RoomState, attendance: Attendance, botPaceMs: number): Schedule {
  const mover = seatToMove(state)
  if (!mover || attendance.awakeSince === null) return NOTHING_DUE
  const since = Math.max(state.waitingSince, attendance.awakeSince)

  if (mover.device === null || mover.standIn) {
    const afterBust = state.last?.type === 'roll' && state.game?.dice.length === 0
    return { ...NOTHING_DUE, botMoves: since + botPaceMs * (afterBust ? 2 : 1) }
  }
  const { clockSeconds } = state.table
  return {
    botMoves: Infinity,
    clockRunsOut: clockSeconds === null ? Infinity : since + clockSeconds * SECOND_MS,
    stalls: Math.min(since, attendance.awaySince(mover.device) ?? since) + STALL_MS,
  }
}

/** Who should have the host's role instead of its holder, and from when. */
export function nextHost({ table }: RoomState, attendance: Attendance, hostSince: number) {
  const { owner, host } = table
  if (host === null || attendance.awakeSince === null) return null
  if (owner !== null && owner !== host && attendance.sockets.has(owner))
    return { host: owner, at: 0 }

  const awaySince = attendance.awaySince(host)
  if (awaySince === null) return null
  const deputy = peopleAt(table).find(({ device }) => device && attendance.present.has(device))
  // Servers that cannot hear each other must not pass the role back and forth without pause.
  return deputy ? { host: deputy.device, at: Math.max(awaySince, hostSince) + LEND_HOST_MS } : null
}
