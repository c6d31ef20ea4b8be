import { afterAll, beforeAll } from 'vitest'
import { startPostgres, startRedis } from './services.ts'

/** A real PostgreSQL and Redis for the tests of one file. */
export function useBacking() {
  const backing = {
    postgres: undefined as Awaited<ReturnType<typeof startPostgres>>,
    redis: undefined as Awaited<ReturnType<typeof startRedis>>,
    /** Settings for servers that share a new, empty database. */
    env: async () => ({
      DATABASE_URL: await backing.postgres.newDatabase(),
      REDIS_URL: backing.redis.url,
    }),
  }
  beforeAll(async () => {
    backing.postgres = await startPostgres()
    backing.redis = await startRedis()
  })
  afterAll(() => Promise.all([backing.postgres?.remove(), backing.redis?.stop()]))
  return backing
}
