import type { Kysely } from 'kysely'
import { key, required } from './columns.ts'

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('push_keys')
    .addColumn('id', 'integer', key)
    .addColumn('public_key', 'text', required)
    .addColumn('private_key', 'text', required)
    .execute()
  await schema
    .createTable('subscriptions')
    .addColumn('id', 'text', key)
    .addColumn('device', 'text', required)
    .addColumn('endpoint', 'text', required)
    .addColumn('p256dh', 'text', required)
    .addColumn('auth', 'text', required)
    .addColumn('site', 'text', required)
    .addColumn('language', 'text', required)
    .addColumn('kinds_off', 'text', required)
    .addColumn('failing', 'integer', required)
    .addColumn('saved_at', 'double precision', required)
    .execute()
  await schema.createIndex('subscriptions_by_device').on('subscriptions').column('device').execute()
  await schema.createIndex('subscriptions_by_date').on('subscriptions').column('saved_at').execute()
}
