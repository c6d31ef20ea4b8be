import type { AlertKind } from '@tenk/protocol'
import { DAY_MS, SECOND_MS } from '../../lib/clock.ts'
import { timesTurns } from '../../rooms/state/kind.ts'
import { abandonedAt, turnDeadline, turnLimitMs } from '../../rooms/state/slow.ts'
import type { RoomState } from '../../rooms/state/state.ts'

/**
 * Something that a player may need to be told. It holds no name, so that erasing need not find it:
 * its words are made from the table as that is when it is sent.
 */
export interface Alert {
  about:
    | 'turn'
    | 'guest'
    | 'reminder'
    | 'ending'
    | 'over'
    | 'seat'
    | 'round'
    | 'table'
    | 'night'
    | 'soon'
    | 'takeover'
  /** The table's code, or the club's for a night, one that is soon, or a takeover. */
  code: string
  /** The running time at which it happened. */
  at: number
  /**
   * The id of the player who is told, under the name that stored jobs have. Absent until an alert for
   * a whole club or game has been handed to each one in it.
   */
  holder?: string
  seat?: number
  game?: string
  club?: string
  /** The player who opened the table or the night. */
  by?: string | null
  /** How long after `at` an announced night begins. */
  aheadMs?: number
}

/** The switch that turns each off, but for a takeover, which has none. */
export const KIND_OF: Record<Alert['about'], AlertKind> = {
  turn: 'turn',
  guest: 'turn',
  reminder: 'reminder',
  ending: 'reminder',
  over: 'over',
  seat: 'seat',
  round: 'club',
  table: 'club',
  night: 'club',
  soon: 'club',
  takeover: 'club',
}

export const isAtTable = ({ about }: Alert) => !['night', 'soon', 'takeover'].includes(about)

/** A later alert with the same key takes the place of one that still waits. */
export function keyOf({ about, code, holder, seat }: Alert): string {
  const isOnePerTable = ['turn', 'guest', 'reminder', 'ending'].includes(about)
  return (isOnePerTable ? [about, code] : [about, code, seat ?? holder]).join(' ')
}

const LIVE_IDLE_MS = 30 * SECOND_MS
/** The reminder comes when this share of the turn's time is left, and at most a day ahead. */
const REMINDER_SHARE = 1 / 4
/** How long before a game ends for lack of play its players are told. */
const ENDING_NOTICE_MS = 3 * DAY_MS

/** The running time at which an alert is to go out. Moves put it off, so ask again then. */
export function dueTime({ about, at }: Alert, state: RoomState): number {
  if (about === 'turn' && !timesTurns(state.table)) return state.waitingSince + LIVE_IDLE_MS
  const endsAt = about === 'ending' ? abandonedAt(state) : null
  if (endsAt !== null) return endsAt - ENDING_NOTICE_MS
  const deadline = about === 'reminder' ? turnDeadline(state) : null
  if (deadline === null) return at
  return deadline - Math.min(REMINDER_SHARE * (turnLimitMs(state.table) ?? 0), DAY_MS)
}
