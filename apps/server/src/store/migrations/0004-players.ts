import type { Kysely } from 'kysely'
import { key, required } from './columns.ts'

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('profiles')
    .addColumn('player', 'text', key)
    .addColumn('profile', 'text', required)
    .execute()
  await schema
    .createTable('holders')
    .addColumn('holder', 'text', key)
    .addColumn('player', 'text', required)
    .execute()
  await schema
    .createTable('devices')
    .addColumn('device', 'text', key)
    .addColumn('player', 'text', required)
    .addColumn('browser', 'text')
    .addColumn('label', 'text')
    .addColumn('linked_at', 'double precision', required)
    .addColumn('seen_at', 'double precision', required)
    .execute()
  await schema
    .createTable('player_secrets')
    .addColumn('hash', 'text', key)
    .addColumn('kind', 'text', required)
    .addColumn('player', 'text', required)
    .addColumn('browser', 'text', required)
    .addColumn('made_at', 'double precision', required)
    .execute()
  for (const table of ['holders', 'devices', 'player_secrets']) {
    await schema.createIndex(`${table}_by_player`).on(table).column('player').execute()
  }
  await schema.createTable('players_lock').addColumn('id', 'integer', key).execute()
}
