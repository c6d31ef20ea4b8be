import { sql, type Kysely } from 'kysely'
import { key, required, zero } from './columns.ts'

async function createResults({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('results')
    .addColumn('game', 'text', key)
    .addColumn('room', 'text')
    .addColumn('ended_at', 'double precision', required)
    .addColumn('kind', 'text', required)
    .addColumn('date', 'text')
    .addColumn('released', 'integer', required)
    .addColumn('winner', 'integer')
    .addColumn('preset', 'text')
    .addColumn('rules', 'text', required)
    .execute()
  await schema
    .createIndex('results_by_room')
    .on('results')
    .columns(['room', 'ended_at', 'game'])
    .execute()
  await schema
    .createTable('result_players')
    .addColumn('game', 'text', required)
    .addColumn('place', 'integer', required)
    .addColumn('ended_at', 'double precision', required)
    .addColumn('holder', 'text')
    .addColumn('person', 'text')
    .addColumn('name', 'text', required)
    .addColumn('emoji', 'text')
    .addColumn('colour', 'text')
    .addColumn('bot', 'text')
    .addColumn('score', 'integer', required)
    .addColumn('won', 'integer', required)
    .addColumn('quit', 'integer', required)
    .addColumn('turns', 'integer')
    .addColumn('best_turn', 'integer')
    .addColumn('choices', 'integer')
    .addColumn('best_choices', 'integer')
    .addPrimaryKeyConstraint('result_players_key', ['game', 'place'])
    .execute()
  await schema
    .createIndex('result_players_by_holder')
    .on('result_players')
    .columns(['holder', 'ended_at', 'game'])
    .execute()
}

async function createListings(db: Kysely<unknown>): Promise<void> {
  const { schema } = db
  await schema
    .createTable('listings')
    .addColumn('room', 'text', key)
    .addColumn('name', 'text')
    .addColumn('club', 'text')
    .addColumn('phase', 'text', required)
    .addColumn('to_move', 'text')
    .addColumn('changed_at', 'double precision', required)
    .addColumn('summary', 'text', required)
    .execute()
  // Every turn rewrites a listing, so tables outside clubs are spared the index.
  await sql`create index listings_by_club on listings (club, changed_at) where club is not null`.execute(
    db,
  )
  await schema
    .createTable('seats')
    .addColumn('holder', 'text', required)
    .addColumn('room', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('alone', 'integer', zero)
    .addColumn('put_away', 'integer', zero)
    .addColumn('changed_at', 'double precision', required)
    .addPrimaryKeyConstraint('seats_key', ['holder', 'room'])
    .execute()
  await schema
    .createIndex('seats_by_state')
    .on('seats')
    .columns(['holder', 'state', 'put_away', 'alone', 'changed_at'])
    .execute()
  await schema.createIndex('seats_by_room').on('seats').column('room').execute()
}

async function createJobs({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('jobs')
    .addColumn('kind', 'text', required)
    .addColumn('key', 'text', required)
    .addColumn('due_at', 'double precision', required)
    .addColumn('mark', 'text', required)
    .addColumn('running', 'integer', required)
    .addColumn('attempts', 'integer', required)
    .addColumn('data', 'text', required)
    .addPrimaryKeyConstraint('jobs_key', ['kind', 'key'])
    .execute()
  await schema.createIndex('jobs_by_due').on('jobs').columns(['kind', 'due_at']).execute()
  await schema
    .createTable('downtimes')
    .addColumn('from_at', 'double precision', key)
    .addColumn('to_at', 'double precision', required)
    .execute()
  await schema.alterTable('starts').addColumn('up_at', 'double precision').execute()
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createResults(db)
  await createListings(db)
  await createJobs(db)
  await db.schema.alterTable('games').addColumn('revision', 'integer', zero).execute()
  // What is stored already is indexed afterwards, in steps that a kill does not undo.
  await db.schema
    .createTable('unindexed')
    .addColumn('part', 'text', key)
    .addColumn('after', 'text', required)
    .execute()
  for (const part of ['rooms', 'games']) {
    await sql`insert into unindexed select ${sql.lit(part)}, '' where exists (select 1 from rooms)`.execute(
      db,
    )
  }
}
