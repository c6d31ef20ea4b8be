import type { Write } from '../append.ts'
import { saveListings } from '../listings.ts'
import type { Effect, RoomRow } from '../tables.ts'

/** Stores a new room with its first entry. It fails its transaction if the code has been taken. */
export function insertRoom(room: RoomRow, { row, edge, listing, effects = [] }: Write): Effect {
  return async (db) => {
    await db.insertInto('rooms').values(room).execute()
    await db.insertInto('log').values(row).execute()
    if (edge === 'starts' && row.game !== null) {
      const game = { id: row.game, room: row.room, first_seq: row.seq }
      await db.insertInto('games').values(game).execute()
    }
    if (listing) await saveListings(db, [listing])
    for (const effect of effects) await effect(db)
  }
}
