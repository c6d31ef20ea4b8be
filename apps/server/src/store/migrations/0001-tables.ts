import type { Kysely } from 'kysely'
import { key, required } from './columns.ts'

export async function up({ schema }: Kysely<unknown>): Promise<void> {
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
