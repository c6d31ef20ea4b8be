import { setImmediate as yieldToGames } from 'node:timers/promises'
import { Journal, UnreadableRoom } from '../../rooms/journal.ts'
import { PlayerStore } from './store/player-store.ts'
import type { Store } from '../../store/store.ts'

const iso = (at: number) => new Date(at).toISOString()

/** Null for a room that is gone or cannot be read. */
export async function storedState(store: Store, code: string) {
  try {
    return (await Journal.load(store, code))?.state ?? null
  } catch (error) {
    if (error instanceof UnreadableRoom) return null
    throw error
  }
}

/** The seats and chat lines that rooms hold of a player. No room is brought into memory for it. */
export async function exportTables(store: Store, playerId: string) {
  const isOwn = (it: { playerId: string | null }) => it.playerId === playerId
  const rooms = await store.part(PlayerStore).traces.rooms(playerId)
  const tables = []
  for (const { room: code, changed_at } of rooms) {
    const state = await storedState(store, code)
    const [seats, chat] = [state?.table.seats.filter(isOwn), state?.chat.filter(isOwn)]
    tables.push({ code, changedAt: iso(changed_at), seats: seats ?? [], chat: chat ?? [] })
    await yieldToGames()
  }
  return tables
}

/** A player's own line in each game that has ended. The game's id leads to its record. */
export async function exportResults(store: Store, playerId: string) {
  const games = []
  for await (const rows of store.part(PlayerStore).traces.results(playerId)) {
    for (const { game, ended_at, won, quit, away, best_turn, best_choices, ...row } of rows) {
      const { given_away: givenAway, habits, ...rest } = row
      const outcome = { won: won === 1, quit: quit === 1, away: away === 1 }
      const skill = { givenAway, habits: JSON.parse(habits ?? 'null') as unknown }
      const figures = { bestTurn: best_turn, bestChoices: best_choices, ...skill }
      games.push({ game, endedAt: iso(ended_at), ...outcome, ...rest, ...figures })
    }
    await yieldToGames()
  }
  return games
}
