import type { Phase } from '@tenk/protocol'
import type { Kysely } from 'kysely'

/** The layout of the JSON in snapshots and log entries. */
export const FORMAT = 1

/** Times are milliseconds since 1970. */
interface Tables {
  /** A room's latest snapshot, so that loading it reads only the end of its log. */
  rooms: {
    code: string
    format: number
    snapshot: string
    snapshot_seq: number
    snapshot_at: number
    phase: Phase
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
  /** One row, written to see whether writing works. */
  probe: { id: number; at: number }
}

export type Database = Kysely<Tables>
export type RoomRow = Tables['rooms']
export type LogRow = Tables['log']
