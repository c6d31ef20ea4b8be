import type { Phase } from '@tenk/protocol'
import type { BotLevel, PresetName } from '@tenk/rules'
import type { Generated, Kysely, Selectable } from 'kysely'

/** The layout of the JSON in snapshots and log entries. `upgrade` reads the earlier ones. */
export const FORMAT = 3

/**
 * Times are in milliseconds: running time in `rooms`, `log`, `games` and `jobs`, and otherwise dates.
 * The folders beside this file add their own tables.
 */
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
    /** Raised when its entries are rewritten, so that no server serves what it had read before. */
    revision: Generated<number>
  }
  /** Each game that has ended. It outlasts the game's record and its room. */
  results: {
    game: string
    /** Null for a game with real dice. */
    room: string | null
    ended_at: number
    kind: 'table' | 'daily' | 'pad'
    /** A daily game's date. */
    date: string | null
    winner: number | null
    preset: PresetName | null
    /** JSON. */
    rules: string
    /** 1 for a game between strangers, whose names stay those that the server gave. */
    anonymous?: number | null
  }
  result_players: {
    game: string
    /** The player's index in the order of play. */
    place: number
    ended_at: number
    /** Who held the seat at the end, and which of their people it was. Null for a bot. */
    holder: string | null
    person: string | null
    name: string
    emoji: string | null
    colour: string | null
    bot: BotLevel | null
    score: number
    won: number
    /** 1 if they left most of their turns to a stand-in. Then `won` is 0, even for the game's `winner`. */
    away: number
    quit: number
    /** The points that they began with, if any. `score` includes them. */
    head_start?: number | null
    /** 1 if nobody wrote their score down. `score` is then 0. */
    unscored?: number | null
    // These four are null until they have been worked out from the record.
    turns: number | null
    best_turn: number | null
    choices: number | null
    best_choices: number | null
    /** The win chance that their choices cost, and as JSON by habit. Null unless the game counts for skill. */
    given_away?: number | null
    habits?: string | null
  }
  /** Sums over `result_players`, which `results.ts` keeps in step. */
  person_totals: {
    holder: string
    person: string
    /**
     * A bot's level stands for games of two against it on equal terms. Games with real dice have rows
     * of their own, because they lock their club before these rows, and a table's games after.
     */
    kind: BotLevel | 'pad' | 'other'
    games: number
    /** Against someone else. */
    wins: number
    /** Games of two that the other won. */
    losses: number
    choices: number
    best_choices: number
  }
  /** What lists show of a room. It changes with the turn, and not with each move. */
  listings: {
    room: string
    name: string | null
    club: string | null
    phase: Phase
    /** The holder whose turn it is. */
    to_move: string | null
    changed_at: number
    /** A `TableSummary` as JSON. */
    summary: string
  }
  /** Each room where a holder has left a trace. */
  seats: {
    holder: string
    room: string
    /** `waiting` is seated with no game in play. `chatted` never had a seat there. */
    state: 'playing' | 'waiting' | 'left' | 'chatted'
    /** 1 if no other holder has a seat there. */
    alone: number
    /** 1 while the holder has it off their home page; 0 again when a game starts. */
    put_away: Generated<number>
    changed_at: number
  }
  /** Where the indexing of what an earlier release stored has got to. Empty once that is done. */
  unindexed: { part: 'rooms' | 'games' | 'people'; after: string }
  jobs: {
    kind: string
    key: string
    /** While it runs, this is when another server may take it over. */
    due_at: number
    /** Changes whenever the job is set or taken, so that only its latest taker can finish it. */
    mark: string
    running: number
    attempts: number
    data: string
  }
  solutions: { key: string; base64: string; used_at: number }
  /** One row: how many times a server has started, and the date and running time when one was last up. */
  starts: { id: number; count: number; up_at: number | null; ran_to: number | null }
  /** One row, written to see whether writing works. */
  probe: { id: number; at: number }
}

export type Database = Kysely<Tables>
export type RoomRow = Omit<Selectable<Tables['rooms']>, 'visited_at' | 'seated'>
export type GameRow = Selectable<Tables['games']>
export type ListingRow = Tables['listings']
export type SeatRow = Omit<Tables['seats'], 'put_away'>
export type JobRow = Tables['jobs']
export type LogRow = Tables['log']

/** A change that is made in another's transaction. */
export type Effect = (transaction: Database) => Promise<unknown>
