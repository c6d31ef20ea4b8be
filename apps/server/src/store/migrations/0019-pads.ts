import type { Kysely } from 'kysely'
import { required } from './columns.ts'

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('pads')
    .addColumn('holder', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('version', 'text')
    .addColumn('bytes', 'integer', required)
    .addColumn('link', 'text')
    .addColumn('seen_at', 'double precision', required)
    .addColumn('body', 'text')
    .addPrimaryKeyConstraint('pads_key', ['holder', 'id'])
    .execute()
  await schema.createIndex('pads_by_link').on('pads').column('link').execute()
  await schema
    .createTable('player_rule_sets')
    .addColumn('holder', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('body', 'text', required)
    .addPrimaryKeyConstraint('player_rule_sets_key', ['holder', 'id'])
    .execute()
}
