import { setImmediate as yieldToGames } from 'node:timers/promises'
import { DAY_MS } from '../lib/clock.ts'
import type { Dice } from '../lib/dice.ts'
import type { Uptime } from '../scheduler/uptime.ts'
import type { Store } from '../store/store.ts'
import { makeMove } from './decide/moves.ts'
import { Journal, UnreadableRoom } from './journal.ts'
import type { Rooms } from './rooms.ts'
import { timesTurns } from './state/kind.ts'
import { peopleAt } from './state/seats.ts'
import { ABANDONED_GAME_MS } from './state/slow.ts'

const EMPTY_LOBBY_MS = DAY_MS
/** Invitations are sent ahead. */
const SEATED_LOBBY_MS = 30 * DAY_MS

export interface CleanupOptions {
  store: Store
  rooms: Rooms
  uptime: Uptime
  dice: Dice
  /** How long finished games are kept; for ever if absent. */
  retentionDays?: number
}

/** Clears away what nobody has come back to. SQLite never yields, so it pauses between rooms. */
export class Cleanup {
  constructor(private readonly options: CleanupOptions) {}

  async run(): Promise<void> {
    const { uptime, retentionDays } = this.options
    const now = uptime.now()
    await this.deleteEmptyLobbies(now - EMPTY_LOBBY_MS)
    await this.deleteRooms('lobby', now - SEATED_LOBBY_MS)
    await this.endGames(now - ABANDONED_GAME_MS)
    if (retentionDays !== undefined) await this.deleteFinished(now - retentionDays * DAY_MS)
  }

  private async deleteRoom(code: string, cutoff: number): Promise<void> {
    const { store, rooms } = this.options
    await yieldToGames()
    if ((await rooms.isInUse(code)) || !(await store.expiry.deleteRoom(code, cutoff))) return
    const room = rooms.inMemory(code)
    if (room) rooms.forget(room)
  }

  private async deleteRooms(phase: 'lobby' | 'over', cutoff: number): Promise<void> {
    const codes = await this.options.store.expiry.roomsIdleSince(phase, cutoff)
    for (const code of codes) await this.deleteRoom(code, cutoff)
  }

  private async deleteEmptyLobbies(cutoff: number): Promise<void> {
    const { store } = this.options
    for (const code of await store.expiry.emptyLobbiesIdleSince(cutoff)) {
      await yieldToGames()
      const journal = await Journal.load(store, code).catch((error: unknown) => {
        if (error instanceof UnreadableRoom) return null
        throw error
      })
      if (journal && peopleAt(journal.state.table).length === 0) await this.deleteRoom(code, cutoff)
      else await store.expiry.noteSeated(code)
    }
  }

  private async endGames(cutoff: number): Promise<void> {
    const { store, rooms, dice } = this.options
    for (const code of await store.expiry.roomsIdleSince('playing', cutoff)) {
      const room = await rooms.find(code)
      if (typeof room === 'string' || (await rooms.isInUse(code))) continue
      // A slow game ends by its table's job, on a day that its players are told.
      await room.submit((state) =>
        state.waitingSince < cutoff && !timesTurns(state.table)
          ? makeMove(state, { type: 'end' }, 'bot', dice)
          : null,
      )
    }
  }

  private async deleteFinished(cutoff: number): Promise<void> {
    const { expiry } = this.options.store
    await this.deleteRooms('over', cutoff)
    for (const game of await expiry.gamesEndedBefore(cutoff)) {
      await yieldToGames()
      await expiry.deleteGame(game)
    }
  }
}
