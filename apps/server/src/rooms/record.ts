import type { Game, GameRecord, Move } from '@tenk/rules'
import type { LogRow } from '../store/tables.ts'
import { entryOf, readOrDamaged } from './journal.ts'
import { matchSchema, storedGameSchema, type Match } from './state/state.ts'

function assemble(rows: LogRow[]): GameRecord {
  const moves: Move[] = []
  let latest: Match | null | undefined
  let fields: Partial<Game> = {}
  for (const entry of rows.map(entryOf)) {
    latest = entry.table?.match ?? latest
    fields = { ...fields, ...entry.game }
    if (entry.move) moves.push(entry.move)
  }
  const { id, rules, players, starter, commitment, entropy, secret } = matchSchema.parse(latest)
  const { scores, over, winner } = storedGameSchema.parse(fields)
  return {
    format: 1,
    id,
    rules,
    players: players.map(({ name }) => name),
    bots: players.map(({ bot }) => bot),
    starter,
    moves,
    scores: [...scores],
    over,
    winner,
    fairness: { commitment, entropy, secret: over ? secret : null },
  }
}

/** The record of a game from its log entries. The secret is in it only once the game is over. */
export function recordOf(rows: LogRow[]): GameRecord | null {
  const [first] = rows
  return first ? readOrDamaged(first.room, () => assemble(rows)) : null
}
