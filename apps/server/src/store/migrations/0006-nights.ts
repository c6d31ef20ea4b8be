import type { Kysely } from 'kysely'
import { key, required, zero } from './columns.ts'

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('nights')
    .addColumn('id', 'text', key)
    .addColumn('club', 'text', required)
    .addColumn('number', 'integer', required)
    .addColumn('opened_at', 'double precision', required)
    .addColumn('rounds', 'integer', required)
    .addColumn('table_size', 'integer', required)
    .addColumn('preset', 'text', required)
    .addColumn('rules', 'text', required)
    .addColumn('secret', 'text', required)
    .addColumn('round', 'integer', zero)
    .addColumn('closed', 'integer', zero)
    .addUniqueConstraint('nights_by_club', ['club', 'number'])
    .execute()
  await schema
    .createTable('night_people')
    .addColumn('night', 'text', required)
    .addColumn('member', 'text', required)
    .addColumn('present', 'integer', required)
    .addPrimaryKeyConstraint('night_people_key', ['night', 'member'])
    .execute()
  await schema
    .createTable('night_seats')
    .addColumn('night', 'text', required)
    .addColumn('round', 'integer', required)
    .addColumn('member', 'text', required)
    .addColumn('room', 'text', required)
    .addColumn('table_number', 'integer', required)
    .addColumn('seat', 'integer')
    .addColumn('awaited', 'text')
    .addColumn('points', 'double precision')
    .addPrimaryKeyConstraint('night_seats_key', ['night', 'round', 'member'])
    .execute()
  await schema.createIndex('night_seats_by_room').on('night_seats').column('room').execute()
}
