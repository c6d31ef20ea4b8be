import { sql } from 'kysely'
import { bulkInsert } from './bulk-insert.ts'
import type { Database, Effect, ListingRow, SeatRow } from './tables.ts'

const FIELDS = ['name', 'club', 'phase', 'to_move', 'changed_at', 'summary'] as const

const upsertListings = bulkInsert(
  'listings',
  ['room', ...FIELDS],
  `on conflict (room) do update set ${FIELDS.map((it) => `${it} = excluded.${it}`).join()}`,
)

export async function saveListings(db: Database, listings: ListingRow[]): Promise<void> {
  if (listings.length > 0) await upsertListings(db, listings)
}

/** Takes one row or more. Chat never hides that someone has had a seat. */
export const saveSeats =
  (seats: SeatRow[]): Effect =>
  (db) =>
    db
      .insertInto('seats')
      .values(seats)
      .onConflict((conflict) =>
        conflict
          .columns(['holder', 'room'])
          .doUpdateSet((row) => ({
            state: row.ref('excluded.state'),
            alone: row.ref('excluded.alone'),
            changed_at: row.ref('excluded.changed_at'),
            put_away: sql`case when excluded.state = 'playing' then 0 else seats.put_away end`,
          }))
          .where('excluded.state', '<>', 'chatted'),
      )
      .execute()
