import { isBust, type Game } from '@tenk/rules'
import { resultOf } from '../rooms/indexing/result.ts'
import { entryOf, readStored } from '../rooms/journal.ts'
import { matchSchema, storedGameSchema, type Table } from '../rooms/state/state.ts'
import type { Store } from '../store/store.ts'
import type { GameRow, LogRow } from '../store/tables.ts'

const ENTRIES_PER_READ = 1000

async function* pagesOf(store: Store, stored: GameRow): AsyncGenerator<LogRow[]> {
  for (let seq = 0; ;) {
    const rows = await store.gameEntries(stored, seq, ENTRIES_PER_READ)
    yield rows
    const last = rows[ENTRIES_PER_READ - 1]
    if (!last) return
    seq = last.seq
  }
}

/**
 * Reads a finished game from its log, with all who had a seat during it. Throws an `UnreadableRoom`
 * if that is damaged.
 */
export async function readResult(store: Store, stored: GameRow) {
  const holders = new Set<string>()
  const table: Partial<Table> = {}
  const game: Partial<Game> = {}
  const turns: number[] = []
  const bestTurns: number[] = []

  function take(row: LogRow): void {
    const entry = entryOf(row)
    Object.assign(table, entry.table)
    Object.assign(game, entry.game)
    for (const { playerId } of entry.table?.seats ?? []) if (playerId) holders.add(playerId)
    if (!entry.move || !table.match) return
    const { type, player, points, thrown } = entry.move
    const banked = type === 'bank'
    if (banked) bestTurns[player] = Math.max(bestTurns[player] ?? 0, points)
    if (banked || (type === 'roll' && (game.over || isBust(table.match.rules, thrown))))
      turns[player] = (turns[player] ?? 0) + 1
  }

  for await (const rows of pagesOf(store, stored)) readStored(stored.room, () => rows.forEach(take))
  const result = readStored(stored.room, () =>
    resultOf(
      stored.room,
      { seats: table.seats ?? [] },
      matchSchema.parse(table.match),
      storedGameSchema.parse(game),
      stored.ended_at ?? 0,
      [],
    ),
  )
  for (const player of result.players) {
    player.turns = turns[player.place] ?? 0
    player.best_turn = bestTurns[player.place] ?? 0
  }
  return { result, holders }
}
