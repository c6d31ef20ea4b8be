import { setImmediate as breathe } from 'node:timers/promises'
import { refusal } from '@tenk/protocol'
import { DAY_MS, type Clock } from '../lib/clock.ts'
import type { Dice } from '../lib/dice.ts'
import { deleteGame, deleteRoom, gamesEndedBefore, roomsIdleSince } from '../store/expiry.ts'
import type { Database } from '../store/tables.ts'
import { makeMove } from './decide/moves.ts'
import type { Rooms } from './rooms.ts'

const UNUSED_ROOM_MS = DAY_MS
const ABANDONED_GAME_MS = 30 * DAY_MS

export interface JanitorOptions {
  db: Database
  rooms: Rooms
  clock: Clock
  dice: Dice
  /** How long finished games are kept; for ever if absent. */
  retentionDays?: number
  /** Whether anyone is connected to the room, on any server. */
  isAttended: (code: string) => boolean
}

/** Clears away what nobody has come back to. SQLite never yields, so it pauses between rooms. */
export async function tidy(options: JanitorOptions): Promise<void> {
  const { db, rooms, clock, dice, retentionDays, isAttended } = options
  const now = clock.now()

  async function discard(codes: string[]): Promise<void> {
    for (const code of codes) {
      await breathe()
      if (isAttended(code)) continue
      await deleteRoom(db, code)
      const room = rooms.inMemory(code)
      if (room) rooms.forget(room)
    }
  }

  await discard(await roomsIdleSince(db, 'lobby', now - UNUSED_ROOM_MS))

  const leftBefore = now - ABANDONED_GAME_MS
  for (const code of await roomsIdleSince(db, 'playing', leftBefore)) {
    const room = await rooms.find(code)
    if (typeof room === 'string' || isAttended(code)) continue
    await room.submit((state) =>
      state.waitingSince < leftBefore
        ? makeMove(state, { type: 'end' }, 'bot', dice)
        : refusal('stale'),
    )
  }

  if (retentionDays === undefined) return
  const cutoff = now - retentionDays * DAY_MS
  await discard(await roomsIdleSince(db, 'over', cutoff))
  for (const game of await gamesEndedBefore(db, cutoff)) {
    await breathe()
    await deleteGame(db, game)
  }
}
