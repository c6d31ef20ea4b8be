import type { Phase } from '@tenk/protocol'
import type { Generated, Kysely, Selectable } from 'kysely'

/** The layout of the JSON in snapshots and log entries. `upgrade` reads the earlier ones. */
export const FORMAT = 2

/** Times are milliseconds since 1970. */
export interface Tables {
  /** A room's latest snapshot, so that loading it reads only the end of its log. */
  rooms: {
    code: string
    format: number
    snapshot: string
    snapshot_seq: number
    snapshot_at: number
    phase: Phase
    /** When a socket last came or went. */
    visited_at: Generated<number>
    /** 1 once the cleanup has found people seated in this lobby; 0 again after a visit. */
    seated: Generated<number>
  }
  log: {
    room: string
    seq: number
    at: number
    /** Set on the entries that a game's record is made of. */
    game: string | null
    format: number
    /** Emptied once a snapshot covers it, unless it belongs to a game. */
    body: string
  }
  /** Where in a log each game lies. */
  games: {
    id: string
    room: string
    first_seq: number
    last_seq: number | null
    ended_at: number | null
  }
  solutions: { key: string; base64: string; used_at: number }
  /** One row, which counts the times that a server has started on this database. */
  starts: { id: number; count: number }
  /** One row, written to see whether writing works. */
  probe: { id: number; at: number }
}

export type Database = Kysely<Tables>
export type RoomRow = Omit<Selectable<Tables['rooms']>, 'visited_at' | 'seated'>
export type GameRow = Tables['games']
export type LogRow = Tables['log']
