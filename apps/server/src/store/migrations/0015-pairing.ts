import type { Kysely } from 'kysely'
import { key, required } from './columns.ts'

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('results').addColumn('anonymous', 'integer').execute()
  await schema
    .createTable('pairing_places')
    .addColumn('holder', 'text', key)
    .addColumn('person', 'text', required)
    .addColumn('rank', 'integer', required)
    .addColumn('asked_at', 'double precision', required)
    .addColumn('room', 'text')
    .execute()
  await schema.createIndex('pairing_places_by_room').on('pairing_places').column('room').execute()
  await schema
    .createTable('pairing_avoided')
    .addColumn('holder', 'text', required)
    .addColumn('person', 'text', required)
    .addColumn('other', 'text', required)
    .addColumn('other_person', 'text', required)
    .addColumn('room', 'text', required)
    .addColumn('at', 'double precision', required)
    .addPrimaryKeyConstraint('pairing_avoided_key', ['holder', 'other', 'person', 'other_person'])
    .execute()
  await schema
    .createIndex('pairing_avoided_by_other')
    .on('pairing_avoided')
    .column('other')
    .execute()
}
