import type { Kysely } from 'kysely'
import { key, required, zero } from './columns.ts'

/** Comes with format 2, so it also makes the versions that cannot read that refuse the database. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('rooms').addColumn('visited_at', 'double precision', zero).execute()
  await schema.alterTable('rooms').addColumn('seated', 'integer', zero).execute()
  await schema
    .createTable('starts')
    .addColumn('id', 'integer', key)
    .addColumn('count', 'integer', required)
    .execute()
}
