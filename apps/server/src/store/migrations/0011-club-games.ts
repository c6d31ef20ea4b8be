import { sql, type Kysely } from 'kysely'
import { zero } from './columns.ts'

const NEW_COLUMNS = [
  ['clubs', 'recount', 'text'],
  ['clubs', 'named_after', 'text'],
  ['clubs', 'organised_until', 'double precision'],
  ['club_invitations', 'same_as', 'text'],
  ['club_players', 'line', 'text'],
  ['result_players', 'head_start', 'integer'],
] as const

/** The titles that the pages made from a maker's name, in each language. */
const MADE_TITLES = sql`(m.name || '’s club', 'Club von ' || m.name, 'Club de ' || m.name,
  'Club ' || m.name || ' et compagnie')`

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const [table, column, type] of NEW_COLUMNS) {
    await db.schema.alterTable(table).addColumn(column, type).execute()
  }
  await db.schema.alterTable('club_games').addColumn('left_out', 'integer', zero).execute()
  await db.schema.alterTable('club_players').addColumn('away', 'integer', zero).execute()

  await sql`update club_players set line =
    (select counts_as from club_members where id = club_players.member)`.execute(db)
  await sql`update clubs set named_after = (select id from club_members m
    where m.club = clubs.code and clubs.name in ${MADE_TITLES} order by number limit 1)`.execute(db)
  // A Node without Swedish dates stored months that are none.
  await sql`update clubs set recount = ''`.execute(db)
  for (const kind of ['recount', 'organisers-away']) {
    await sql`insert into jobs (kind, key, due_at, data, mark, running, attempts)
      select ${sql.lit(kind)}, code, 0, '', code, 0, 0 from clubs`.execute(db)
  }
}
