import type { AlertKind } from '@tenk/protocol'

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
    | 'takeover'
  /** The table's code, or the club's for a night or a takeover. */
  code: string
  /** The running time at which it happened. */
  at: number
  /** Who is told. Absent until an alert for a whole club or game has been handed to each one in it. */
  holder?: string
  seat?: number
  game?: string
  club?: string
  /** The holder who opened the table or the night. */
  by?: string | null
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
  takeover: 'club',
}

export const isAtTable = ({ about }: Alert) => about !== 'night' && about !== 'takeover'

/** A later alert with the same key takes the place of one that still waits. */
export function keyOf({ about, code, holder, seat }: Alert): string {
  const isOnePerTable = ['turn', 'guest', 'reminder', 'ending'].includes(about)
  return (isOnePerTable ? [about, code] : [about, code, seat ?? holder]).join(' ')
}
