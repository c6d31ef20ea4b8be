import { sql, type Kysely } from 'kysely'
import { zero } from './columns.ts'

type Database = Kysely<unknown>
interface Downtime {
  from_at: number
  to_at: number
}

const ROOMS_PER_READ = 500
const DAY_MS = 86_400_000
const ABANDONED_MS = 30 * DAY_MS
/** A game that is to end for lack of play has at least this long left, so that its players are told. */
const NOTICE_MS = 7 * DAY_MS

interface Listed {
  since: number
  turnHours?: number
  resting?: true
}

/** Running time goes on from the last date at which a server was up, so all stored times hold. */
async function lastUp(db: Database, downtimes: Downtime[]): Promise<number | null> {
  // A downtime that is still going on today ended at a wrong date.
  const unreal = downtimes.find(({ from_at, to_at }) => from_at < Date.now() && Date.now() < to_at)
  const { rows } = await sql<{ at: number | null }>`select coalesce(
    (select max(up_at) from starts),
    (select max(at) from (select at from log union all select snapshot_at from rooms) as times)
  ) as at`.execute(db)
  const at = rows[0]?.at ?? null
  return at !== null && unreal && at >= unreal.to_at ? unreal.from_at : at
}

/**
 * Gives each slow turn the downtime that it was owed, by an entry that restarts it so much later,
 * and each game that will end for lack of play its day and its alert.
 */
async function giveTimeBack(db: Database, downtimes: Downtime[], now: number): Promise<void> {
  const owedSince = (since: number) =>
    downtimes.reduce(
      (sum, { from_at, to_at }) =>
        sum + Math.max(0, Math.min(to_at, now) - Math.max(from_at, since)),
      0,
    )
  for (let after: string | undefined = ''; after !== undefined;) {
    const { rows }: { rows: { room: string; summary: string }[] } = await sql<{
      room: string
      summary: string
    }>`select room, summary from listings
      where phase = 'playing' and summary like '%"pace":"slow"%' and room > ${after}
      order by room limit ${ROOMS_PER_READ}`.execute(db)
    for (const { room, summary } of rows) {
      const listed = JSON.parse(summary) as Listed
      const ends = listed.resting ?? !listed.turnHours
      const earliest = ends ? now - ABANDONED_MS + NOTICE_MS : 0
      const since = Math.max(earliest, Math.min(listed.since + owedSince(listed.since), now))
      if (since !== listed.since) {
        await sql`insert into log (room, seq, at, format, body)
          values (${room}, (select max(seq) + 1 from log where room = ${room}), ${since}, 2,
            '{"restartsWait":true}')`.execute(db)
      }
      const endsAt = ends ? since + ABANDONED_MS : undefined
      const changed = JSON.stringify({ ...listed, since, endsAt })
      await sql`update listings set summary = ${changed} where room = ${room}`.execute(db)
      if (!ends) continue
      const alert = JSON.stringify({ about: 'ending', code: room, at: 0 })
      await sql`insert into jobs (kind, key, due_at, mark, running, attempts, data)
        values ('table', ${room}, ${now}, '', 0, 0, ''),
          ('alert', ${`ending ${room}`}, ${now}, '', 0, 0, ${alert})
        on conflict do nothing`.execute(db)
    }
    after = rows[ROOMS_PER_READ - 1]?.room
  }
}

/** Comes with format 3, so it also makes the versions that cannot read that refuse the database. */
export async function up(db: Database): Promise<void> {
  await db.schema.alterTable('starts').addColumn('ran_to', 'double precision').execute()
  await db.schema.alterTable('result_players').addColumn('away', 'integer', zero).execute()
  const { rows: downtimes } = await sql<Downtime>`select * from downtimes order by from_at`.execute(
    db,
  )
  const now = await lastUp(db, downtimes)
  await db.schema.dropTable('downtimes').execute()
  if (now === null) return
  await sql`insert into starts (id, count, ran_to) values (1, 0, ${now})
    on conflict (id) do update set ran_to = ${now}`.execute(db)
  await giveTimeBack(db, downtimes, now)
  // Each table's job works out its time afresh.
  await sql`update jobs set due_at = ${now} where kind = 'table'`.execute(db)
}
