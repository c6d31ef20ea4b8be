import type { AlertKind } from '@tenk/protocol'

/**
 * Something that a player may need to be told. It holds no name, so that erasing need not find it:
 * its words are made from the table as that is when it is sent.
 */
export interface Alert {
  about: 'turn' | 'reminder' | 'over' | 'seat' | 'round' | 'table' | 'night'
  /** The table's code, or the club's for a night. */
  code: string
  /** The running time at which it happened. */
  at: number
  /** Who is told. Absent until the alert of a club has been handed to each member. */
  holder?: string
  seat?: number
  game?: string
  club?: string
  /** The holder who opened the table or the night. */
  by?: string | null
}

/** The switch that turns each off. */
export const KIND_OF: Record<Alert['about'], AlertKind> = {
  turn: 'turn',
  reminder: 'reminder',
  over: 'over',
  seat: 'seat',
  round: 'club',
  table: 'club',
  night: 'club',
}

/** A later alert with the same key takes the place of one that still waits. */
export function keyOf({ about, code, holder, seat }: Alert): string {
  const isOnePerTable = about === 'turn' || about === 'reminder'
  return (isOnePerTable ? [about, code] : [about, code, seat ?? holder]).join(' ')
}
