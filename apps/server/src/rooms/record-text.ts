import { MAX_MOVES } from '@tenk/protocol'
import type { Game, GameRecord } from '@tenk/rules'
import type { LogRow } from '../store/tables.ts'
import { entryOf } from './journal.ts'
import { headStartsIn } from './state/seats.ts'
import { matchSchema, storedGameSchema, type Entry, type Match } from './state/state.ts'

/** Moves that come a few at a time are joined up to this size, so that a record has few pieces. */
const PIECE_BYTES = 32_000

/** A game's record as far as it has been read. Its moves are kept as JSON, ready to send. */
export interface RecordText {
  /** The last entry that was read. */
  seq: number
  /** The stored format in which the game began. */
  format: number
  match: Match
  game: Game
  /** The fewest players that were in the game while it was being played. */
  fewestPlayers: number
  /** By player: the ids under which moves were made for them, or their seat was held at the end. */
  hands: string[][]
  startedAt: number
  lastAt: number
  moves: Buffer[]
  /** A daily game whose secret is not published yet. Only its own player may read it. */
  sealed: boolean
}

function noteHands(hands: string[][], match: Match | undefined, entry: Entry): void {
  const { command, game, move, table } = entry
  const note = (player: number, id?: string | null) => {
    const ids = hands[player] ?? []
    if (id && !ids.includes(id)) hands[player] = [...ids, id]
  }
  if (move?.type === 'roll' || move?.type === 'bank') note(move.player, command?.[0])
  if (!game?.over) return
  for (const [player, { seat }] of match?.players.entries() ?? [])
    note(player, table?.seats?.find(({ id }) => id === seat)?.playerId)
}

/** Adds the next entries of a game, of which there must be some. Throws if they make no sense. */
export function extendRecord(known: RecordText | undefined, rows: LogRow[]): RecordText {
  let match = known?.match
  const game: Partial<Game> = { ...known?.game }
  const moves = [...(known?.moves ?? [])]
  let added = ''
  let fewestPlayers = known?.fewestPlayers ?? Infinity
  const hands = [...(known?.hands ?? [])]
  const entries = rows.map(entryOf)
  for (const entry of entries) {
    match = entry.table?.match ?? match
    noteHands(hands, match, entry)
    Object.assign(game, entry.game)
    const { scores = [], out = [], over } = game
    if (!over) fewestPlayers = Math.min(fewestPlayers, scores.length - out.length)
    if (entry.move) added += (added || moves.length > 0 ? ',' : '') + JSON.stringify(entry.move)
  }
  if (added) {
    const short = (moves.at(-1)?.length ?? Infinity) < PIECE_BYTES ? moves.splice(-1) : []
    moves.push(Buffer.concat([...short, Buffer.from(added)]))
  }
  const { seq = 0, at = 0 } = rows.at(-1) ?? {}
  const parsed = matchSchema.parse(match)
  return {
    seq,
    format: known?.format ?? rows[0]?.format ?? 0,
    match: parsed,
    sealed: parsed.date !== undefined,
    game: storedGameSchema.parse(game),
    fewestPlayers,
    hands,
    startedAt: known?.startedAt ?? entries[0]?.date ?? rows[0]?.at ?? at,
    lastAt: entries.at(-1)?.date ?? at,
    moves,
  }
}

/**
 * The record's JSON, in pieces that all its readers share. The secret is in it only once the game is
 * over, and the record is not sealed.
 */
export function recordJson(record: RecordText): Buffer[] {
  const { match, game, startedAt, lastAt, moves, sealed } = record
  const { id, date, preset, rules, players, starter, commitment, entropy, secret } = match
  const { scores, over, winner } = game
  const headStarts = headStartsIn(match)
  const facts: Omit<GameRecord, 'moves'> = {
    format: headStarts ? 3 : date === undefined ? 1 : 2,
    date,
    id,
    startedAt: new Date(startedAt).toISOString(),
    endedAt: over ? new Date(lastAt).toISOString() : undefined,
    preset,
    rules,
    players: players.map(({ name }) => name),
    bots: players.map(({ bot }) => bot),
    starter,
    headStarts,
    scores: [...scores],
    over,
    winner,
    fairness: { commitment, entropy, secret: over && !sealed ? secret : null },
  }
  return [
    Buffer.from(`${JSON.stringify(facts).slice(0, -1)},"moves":[`),
    ...moves,
    Buffer.from(']}'),
  ]
}

export const bytesIn = (pieces: Buffer[]) => pieces.reduce((sum, piece) => sum + piece.length, 0)

/**
 * Format 2 did not note which moves were advised, only those that were made with the coach on: from
 * the first index up to, but without, the second.
 */
export function coachedSpans({ coach, coached }: Match): [from: number, to: number][] {
  return coached ?? (coach ? [[0, MAX_MOVES]] : [])
}
