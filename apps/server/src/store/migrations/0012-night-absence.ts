import type { Kysely } from 'kysely'
import { zero } from './columns.ts'

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('night_seats').addColumn('away', 'integer', zero).execute()
}
