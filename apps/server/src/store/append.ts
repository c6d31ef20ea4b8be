import { bulkInsert } from './bulk-insert.ts'
import { saveListings } from './listings.ts'
import type { Database, Effect, ListingRow, LogRow, RoomRow } from './tables.ts'
import { inTransaction } from './transaction.ts'

/** What a change to a room changes in the tables that lists are read from. */
export interface Indexed {
  listing?: ListingRow
  effects?: Effect[]
}

/** One log entry, and what is to be stored with it or not at all. */
export interface Write extends Indexed {
  row: LogRow
  snapshot?: RoomRow
  /** With a snapshot: the entries after this one that belong to no game are emptied. */
  emptiesAfter?: number
  /** The entry is the first or the last of `row.game`. */
  edge?: 'starts' | 'ends'
}

const insertEntries = bulkInsert(
  'log',
  ['room', 'seq', 'at', 'game', 'format', 'body'],
  'on conflict do nothing',
)

/** The writes whose rows are now in the log. The others lost their place to another server. */
async function insertRows(db: Database, writes: Write[]): Promise<Write[]> {
  const rows = writes.map(({ row }) => row)
  if ((await insertEntries(db, rows)) === writes.length) return writes

  const stored = await db
    .selectFrom('log')
    .select(['room', 'seq', 'at', 'body'])
    .where((where) => where.or(writes.map(({ row: { room, seq } }) => where.and({ room, seq }))))
    .execute()
  const isSame = (a: (typeof stored)[number], b: LogRow) =>
    a.room === b.room && a.seq === b.seq && a.at === b.at && a.body === b.body
  return writes.filter(({ row }) => stored.some((each) => isSame(each, row)))
}

async function markEdge(db: Database, { row: { game, room, seq, at }, edge }: Write) {
  if (game === null) return
  if (edge === 'starts') {
    const start = db.insertInto('games').values({ id: game, room, first_seq: seq })
    await start.onConflict((conflict) => conflict.doNothing()).execute()
  } else if (edge === 'ends') {
    await db
      .updateTable('games')
      .set({ last_seq: seq, ended_at: at })
      .where('id', '=', game)
      .execute()
  }
}

export async function saveSnapshot(
  db: Database,
  { snapshot, emptiesAfter }: Pick<Write, 'snapshot' | 'emptiesAfter'>,
) {
  if (!snapshot) return
  const { code, ...fields } = snapshot
  await db
    .updateTable('rooms')
    .set(fields)
    .where('code', '=', code)
    .where('snapshot_seq', '<', fields.snapshot_seq)
    .execute()
  if (emptiesAfter === undefined) return
  // The rows stay, because their keys are what stops a server that has fallen behind.
  await db
    .updateTable('log')
    .set({ body: '' })
    .where('room', '=', code)
    .where('seq', '>', emptiesAfter)
    .where('seq', '<=', fields.snapshot_seq)
    .where('game', 'is', null)
    .where('body', '<>', '')
    .execute()
}

/** Commits a group of writes at once, and gives those that won their places in the logs. */
export async function append(db: Database, group: Write[]): Promise<Write[]> {
  // Servers that take their keys in the same order cannot deadlock.
  const writes = group.toSorted((a, b) => (a.row.room < b.row.room ? -1 : 1))
  const isPlain = (write: Write) =>
    !(write.snapshot ?? write.listing ?? write.edge ?? write.effects)
  if (writes.every(isPlain)) return insertRows(db, writes)
  return inTransaction(db, async (transaction) => {
    const inserted = await insertRows(transaction, writes)
    const listings = inserted.map(({ listing }) => listing).filter((it) => it !== undefined)
    await saveListings(transaction, listings)
    for (const write of inserted) {
      if (write.edge) await markEdge(transaction, write)
      if (write.snapshot) await saveSnapshot(transaction, write)
      for (const effect of write.effects ?? []) await effect(transaction)
    }
    return inserted
  })
}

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
