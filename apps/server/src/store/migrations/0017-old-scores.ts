import { sql, type Kysely } from 'kysely'
import { required } from './columns.ts'

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db
  for (const table of ['result_players', 'club_players']) {
    await schema.alterTable(table).addColumn('unscored', 'integer').execute()
  }
  await schema.alterTable('club_games').addColumn('import', 'text').execute()
  await sql`create index club_games_by_import on club_games (club, import)
    where import is not null`.execute(db)
  await schema
    .createTable('club_imports')
    .addColumn('club', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('added_at', 'double precision', required)
    .addColumn('added', 'integer', required)
    .addColumn('skipped', 'integer', required)
    .addColumn('members', 'text', required)
    .addColumn('state', 'text', required)
    .addPrimaryKeyConstraint('club_imports_key', ['club', 'id'])
    .execute()
  await schema
    .createTable('club_import_batches')
    .addColumn('club', 'text', required)
    .addColumn('number', 'integer', required)
    .addColumn('games', 'text', required)
    .addPrimaryKeyConstraint('club_import_batches_key', ['club', 'number'])
    .execute()
}
