import type { Kysely } from 'kysely'
import { key, required, zero } from './columns.ts'

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('nights').addColumn('real_dice', 'integer', zero).execute()
  for (const [column, type] of [
    ['score', 'integer'],
    ['won', 'integer'],
    ['ended_at', 'double precision'],
  ] as const) {
    await schema.alterTable('night_seats').addColumn(column, type).execute()
  }
  await schema
    .createTable('night_plans')
    .addColumn('club', 'text', key)
    .addColumn('id', 'text', required)
    .addColumn('starts_at', 'double precision', required)
    .addColumn('changes', 'integer', required)
    .execute()
}
