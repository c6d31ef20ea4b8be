import { sql, type Kysely } from 'kysely'
import { required, zero } from './columns.ts'

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db
  await schema
    .createTable('people')
    .addColumn('player', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('emoji', 'text')
    .addColumn('colour', 'text')
    .addColumn('place', 'integer', required)
    .addColumn('hidden', 'integer', zero)
    .addPrimaryKeyConstraint('people_key', ['player', 'id'])
    .execute()
  await schema
    .createTable('former_people')
    .addColumn('holder', 'text', required)
    .addColumn('person', 'text', required)
    .addColumn('player', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('moving', 'integer', zero)
    .addPrimaryKeyConstraint('former_people_key', ['holder', 'person'])
    .execute()
  await sql`create index former_people_by_player on former_people (player, id)`.execute(db)
  await schema.alterTable('player_secrets').addColumn('person', 'text').execute()
  await schema.alterTable('results').dropColumn('released').execute()

  // The stored people are found afterwards, in steps that a kill does not undo.
  const stored = ['rooms', 'profiles', 'result_players', 'club_members']
  const any = stored.map((table) => `exists (select 1 from ${table})`).join(' or ')
  await sql`insert into unindexed select 'people', '' where ${sql.raw(any)}`.execute(db)
}
