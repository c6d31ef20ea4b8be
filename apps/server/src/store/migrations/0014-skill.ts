import { sql, type Kysely } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  const players = db.schema.alterTable('result_players')
  await players.addColumn('given_away', 'double precision').execute()
  await players.addColumn('habits', 'text').execute()
  await sql`create index result_players_for_skill on result_players (holder, person, ended_at, game)
    where given_away is not null`.execute(db)

  // The latest games fall due first. One from version 1.0 has no result yet, so it is not left out.
  await sql`insert into jobs (kind, key, due_at, mark, running, attempts, data)
    select 'skill', id, -ended_at, '', 0, 0, '' from games
    where last_seq is not null and ended_at is not null
      and (select count(*) from result_players where game = games.id) in (0, 2)`.execute(db)
}
