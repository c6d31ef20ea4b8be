import { sql, type Kysely } from 'kysely'
import { zero } from './columns.ts'

type Database = Kysely<unknown>
interface Downtime {
  from_at: number
  to_at: number
}

const ROOMS_PER_READ = 500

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

/** Gives each slow turn the downtime that it was owed, by an entry that restarts it so much later. */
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
      const listed = JSON.parse(summary) as { since: number }
      const since = Math.min(listed.since + owedSince(listed.since), now)
      if (since === listed.since) continue
      await sql`insert into log (room, seq, at, format, body)
        values (${room}, (select max(seq) + 1 from log where room = ${room}), ${since}, 2,
          '{"restartsWait":true}')`.execute(db)
      const changed = JSON.stringify({ ...listed, since })
      await sql`update listings set summary = ${changed} where room = ${room}`.execute(db)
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
