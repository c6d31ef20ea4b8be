import { DAY_MS, SECOND_MS } from '../../lib/clock.ts'
import { abandonedAt, turnDeadline, turnLimitMs } from '../../rooms/state/slow.ts'
import type { RoomState } from '../../rooms/state/state.ts'
import type { Alert } from './alert.ts'

const LIVE_IDLE_MS = 30 * SECOND_MS
/** The reminder comes when this share of the turn's time is left, and at most a day ahead. */
const REMINDER_SHARE = 1 / 4
/** How long before a game ends for lack of play its players are told. */
const ENDING_NOTICE_MS = 3 * DAY_MS

/** The running time at which an alert is to go out. Moves put it off, so ask again then. */
export function dueTime({ about, at }: Alert, state: RoomState): number {
  if (about === 'turn' && state.table.pace !== 'slow') return state.waitingSince + LIVE_IDLE_MS
  const endsAt = about === 'ending' ? abandonedAt(state) : null
  if (endsAt !== null) return endsAt - ENDING_NOTICE_MS
  const deadline = about === 'reminder' ? turnDeadline(state) : null
  if (deadline === null) return at
  return deadline - Math.min(REMINDER_SHARE * (turnLimitMs(state.table) ?? 0), DAY_MS)
}
