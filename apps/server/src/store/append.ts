import { CompiledQuery } from 'kysely'
import type { Database, LogRow, RoomRow } from './tables.ts'

/** One log entry, and what is to be stored with it or not at all. */
export interface Write {
  row: LogRow
  snapshot?: RoomRow
  /** The entry that the previous snapshot was taken at. */
  previousSnapshotSeq?: number
  /** The entry is the first or the last of `row.game`. */
  edge?: 'starts' | 'ends'
}

const COLUMNS = ['room', 'seq', 'at', 'game', 'format', 'body'] as const
const insertions = new Map<number, string>()

/** Every move passes through this statement, so its text is made once for each number of rows. */
function insertion(rows: number): string {
  let sql = insertions.get(rows)
  if (sql === undefined) {
    const values = Array.from({ length: rows }, (_, row) =>
      COLUMNS.map((_, column) => `$${row * COLUMNS.length + column + 1}`).join(),
    )
    sql = `insert into log (${COLUMNS.join()}) values (${values.join('),(')}) on conflict do nothing`
    insertions.set(rows, sql)
  }
  return sql
}

/** The writes whose rows are now in the log. The others lost their place to another server. */
async function insertRows(db: Database, writes: Write[]): Promise<Write[]> {
  const parameters: unknown[] = []
  for (const { row } of writes) for (const column of COLUMNS) parameters.push(row[column])
  const result = await db.executeQuery(CompiledQuery.raw(insertion(writes.length), parameters))
  if (Number(result.numAffectedRows) === writes.length) return writes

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

async function saveSnapshot(db: Database, { snapshot, previousSnapshotSeq = 0 }: Write) {
  if (!snapshot) return
  const { code, ...fields } = snapshot
  await db
    .updateTable('rooms')
    .set(fields)
    .where('code', '=', code)
    .where('snapshot_seq', '<', fields.snapshot_seq)
    .execute()
  // The rows stay, because their keys are what stops a server that has fallen behind.
  await db
    .updateTable('log')
    .set({ body: '' })
    .where('room', '=', code)
    .where('seq', '>', previousSnapshotSeq)
    .where('seq', '<', fields.snapshot_seq)
    .where('game', 'is', null)
    .execute()
}

/** Commits a group of writes at once, and gives those that won their places in the logs. */
export function append(db: Database, group: Write[]): Promise<Write[]> {
  // Servers that take their keys in the same order cannot deadlock.
  const writes = group.toSorted((a, b) => (a.row.room < b.row.room ? -1 : 1))
  if (!writes.some((write) => write.snapshot ?? write.edge)) return insertRows(db, writes)
  return db.transaction().execute(async (transaction) => {
    const won = await insertRows(transaction, writes)
    for (const write of won) {
      if (write.edge) await markEdge(transaction, write)
      if (write.snapshot) await saveSnapshot(transaction, write)
    }
    return won
  })
}
