import type { ColumnDefinitionBuilder, Kysely, Migration } from 'kysely'

const required = (column: ColumnDefinitionBuilder) => column.notNull()
const key = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey()

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('rooms')
    .addColumn('code', 'text', key)
    .addColumn('format', 'integer', required)
    .addColumn('snapshot_seq', 'integer', required)
    .addColumn('snapshot_at', 'double precision', required)
    .addColumn('phase', 'text', required)
    .addColumn('snapshot', 'text', required)
    .execute()
  await schema.createIndex('rooms_by_age').on('rooms').columns(['phase', 'snapshot_at']).execute()
  await schema
    .createTable('log')
    .addColumn('room', 'text', required)
    .addColumn('seq', 'integer', required)
    .addColumn('at', 'double precision', required)
    .addColumn('game', 'text')
    .addColumn('format', 'integer', required)
    .addColumn('body', 'text', required)
    .addPrimaryKeyConstraint('log_key', ['room', 'seq'])
    .execute()
  await schema
    .createTable('games')
    .addColumn('id', 'text', key)
    .addColumn('room', 'text', required)
    .addColumn('first_seq', 'integer', required)
    .addColumn('last_seq', 'integer')
    .addColumn('ended_at', 'double precision')
    .execute()
  await schema.createIndex('games_by_age').on('games').column('ended_at').execute()
  await schema.createIndex('games_by_room').on('games').column('room').execute()
  await schema
    .createTable('solutions')
    .addColumn('key', 'text', key)
    .addColumn('used_at', 'double precision', required)
    .addColumn('base64', 'text', required)
    .execute()
  await schema
    .createTable('probe')
    .addColumn('id', 'integer', key)
    .addColumn('at', 'double precision', required)
    .execute()
}

/** Comes with format 2, so it also makes the versions that cannot read that refuse the database. */
async function addVisitsAndStarts({ schema }: Kysely<unknown>): Promise<void> {
  const zero = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0)
  await schema.alterTable('rooms').addColumn('visited_at', 'double precision', zero).execute()
  await schema.alterTable('rooms').addColumn('seated', 'integer', zero).execute()
  await schema
    .createTable('starts')
    .addColumn('id', 'integer', key)
    .addColumn('count', 'integer', required)
    .execute()
}

/** Run in the order of their names. Add to the end; never change one that has been released. */
export const MIGRATIONS: Record<string, Migration> = {
  '0001-tables': { up: createTables },
  '0002-visits-and-starts': { up: addVisitsAndStarts },
}
