import { setTimeout as delay } from 'node:timers/promises'
import type { ServerProcess } from './process.ts'
import type { Service } from './services.ts'

const REDIS_OUTAGE_MS = 10_000

export interface Cluster {
  servers: ServerProcess[]
  postgres: Service
  redis: Service
  /** Resolves when so many more moves have been made. */
  moves(count: number): Promise<void>
}

/** Each resolves as its fault ends. The delays are the faults' own lengths. */
export const FAULTS: Record<string, (cluster: Cluster) => Promise<unknown>> = {
  'a server is killed mid-turn': ({ servers }) => servers[0].kill('SIGKILL'),

  async 'PostgreSQL crashes and restarts'({ postgres }) {
    await postgres.stop('SIGQUIT')
    await postgres.start()
  },

  async 'Redis is down for ten seconds'({ redis, moves }) {
    await redis.stop()
    await Promise.all([delay(REDIS_OUTAGE_MS), moves(10)])
    await redis.start()
  },

  async 'Redis hangs for ten seconds'({ redis, moves }) {
    redis.signal('SIGSTOP')
    await Promise.all([delay(REDIS_OUTAGE_MS), moves(10)]).finally(() => redis.signal('SIGCONT'))
  },

  async 'the servers restart one by one'({ servers, moves }) {
    for (const server of servers) {
      await moves(20)
      await server.kill('SIGTERM')
      await server.restart()
    }
  },
}
