import type { Kysely } from 'kysely'
import { key, required, zero } from './columns.ts'

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('daily_days')
    .addColumn('date', 'text', key)
    .addColumn('secret', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('perfect_turns', 'integer')
    .execute()
  await schema
    .createTable('daily_games')
    .addColumn('game', 'text', key)
    .addColumn('room', 'text', required)
    .addColumn('holder', 'text', required)
    .addColumn('date', 'text', required)
    .addColumn('person', 'text', required)
    .addColumn('started_at', 'double precision', required)
    .addColumn('ended', 'integer', zero)
    .addColumn('finished', 'integer', zero)
    .addColumn('turns', 'integer', zero)
    .addColumn('score', 'integer', zero)
    .addUniqueConstraint('daily_games_once', ['holder', 'date'])
    .execute()
  await schema
    .createIndex('daily_games_by_date')
    .on('daily_games')
    .columns(['date', 'ended', 'game'])
    .execute()
}
