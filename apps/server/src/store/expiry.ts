import type { Phase } from '@tenk/protocol'
import type { ExpressionBuilder } from 'kysely'
import { FORMAT, type Database, type GameRow, type Tables } from './tables.ts'
import { inTransaction } from './transaction.ts'

const CODES_PER_UPDATE = 500

/** Nothing has been written and nobody has come since `cutoff`. A newer version's room is left to it. */
const idleSince = (cutoff: number) => (where: ExpressionBuilder<Tables, 'rooms'>) => {
  const recentEntries = where
    .selectFrom('log')
    .select('seq')
    .whereRef('log.room', '=', 'rooms.code')
    .whereRef('log.seq', '>', 'rooms.snapshot_seq')
    .where('at', '>=', cutoff)
  return where.and([
    where('snapshot_at', '<', cutoff),
    where('visited_at', '<', cutoff),
    where('rooms.format', '<=', FORMAT),
    where.not(where.exists(recentEntries)),
  ])
}

/** Finds and deletes what nobody has come back to. */
export class Expiry {
  constructor(private readonly db: Database) {}

  async noteVisits(codes: string[], at: number): Promise<void> {
    for (let from = 0; from < codes.length; from += CODES_PER_UPDATE) {
      await this.db
        .updateTable('rooms')
        .set({ visited_at: at, seated: 0 })
        .where('code', 'in', codes.slice(from, from + CODES_PER_UPDATE))
        .execute()
    }
  }

  /** Keeps a lobby out of `emptyLobbiesIdleSince` until its next visit. */
  async noteSeated(code: string): Promise<void> {
    await this.db.updateTable('rooms').set({ seated: 1 }).where('code', '=', code).execute()
  }

  async roomsIdleSince(phase: Phase, cutoff: number): Promise<string[]> {
    return (await this.idleRooms(phase, cutoff).execute()).map(({ code }) => code)
  }

  /** Those not yet known to have people seated. */
  async emptyLobbiesIdleSince(cutoff: number): Promise<string[]> {
    const lobbies = await this.idleRooms('lobby', cutoff).where('seated', '=', 0).execute()
    return lobbies.map(({ code }) => code)
  }

  /** Deletes a room with its records, and keeps their results. False if it has been used since `cutoff` after all. */
  deleteRoom(code: string, cutoff: number): Promise<boolean> {
    return inTransaction(this.db, async (transaction) => {
      const room = transaction.deleteFrom('rooms').where('code', '=', code)
      const { numDeletedRows } = await room.where(idleSince(cutoff)).executeTakeFirst()
      if (numDeletedRows === 0n) return false
      for (const table of ['games', 'log', 'listings', 'seats'] as const) {
        await transaction.deleteFrom(table).where('room', '=', code).execute()
      }
      // The code may be drawn again, and that table must not list these games.
      await transaction
        .updateTable('results')
        .set({ room: null })
        .where('room', '=', code)
        .execute()
      return true
    })
  }

  gamesEndedBefore(cutoff: number): Promise<GameRow[]> {
    return this.db.selectFrom('games').selectAll().where('ended_at', '<', cutoff).execute()
  }

  deleteGame(game: GameRow): Promise<void> {
    return inTransaction(this.db, async (transaction) => {
      await transaction.deleteFrom('games').where('id', '=', game.id).execute()
      await transaction
        .updateTable('log')
        .set({ game: null, body: '' })
        .where('room', '=', game.room)
        .where('seq', '>=', game.first_seq)
        .where('seq', '<=', game.last_seq)
        .execute()
    })
  }

  private idleRooms(phase: Phase, cutoff: number) {
    return this.db
      .selectFrom('rooms')
      .select('code')
      .where('phase', '=', phase)
      .where(idleSince(cutoff))
  }
}
