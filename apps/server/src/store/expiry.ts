import type { Phase } from '@tenk/protocol'
import type { Database } from './tables.ts'

/** Rooms in this phase in which nothing has happened since `cutoff`. */
export async function roomsIdleSince(db: Database, phase: Phase, cutoff: number) {
  const rows = await db
    .selectFrom('rooms')
    .select('code')
    .where('phase', '=', phase)
    .where('snapshot_at', '<', cutoff)
    .where((where) =>
      where.not(
        where.exists(
          where
            .selectFrom('log')
            .select('seq')
            .whereRef('log.room', '=', 'rooms.code')
            .whereRef('log.seq', '>', 'rooms.snapshot_seq')
            .where('at', '>=', cutoff),
        ),
      ),
    )
    .execute()
  return rows.map(({ code }) => code)
}

export function deleteRoom(db: Database, code: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await transaction.deleteFrom('rooms').where('code', '=', code).execute()
    await transaction.deleteFrom('games').where('room', '=', code).execute()
    await transaction.deleteFrom('log').where('room', '=', code).execute()
  })
}

export function gamesEndedBefore(db: Database, cutoff: number) {
  return db.selectFrom('games').selectAll().where('ended_at', '<', cutoff).execute()
}

export function deleteGame(
  db: Database,
  game: Awaited<ReturnType<typeof gamesEndedBefore>>[number],
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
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
