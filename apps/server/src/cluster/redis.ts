import { createShardedAdapter } from '@socket.io/redis-adapter'
import { Redis, type RedisOptions } from 'ioredis'
import { SECOND_MS } from '../lib/clock.ts'
import type { Logger } from '../lib/log.ts'

const OPTIONS = {
  // What cannot be sent now is dropped: the database makes up for it, and nothing piles up.
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  autoResubscribe: false,
  maxRetriesPerRequest: 0,
  retryStrategy: () => SECOND_MS / 4,
  connectTimeout: 2 * SECOND_MS,
  socketTimeout: 3 * SECOND_MS,
} satisfies RedisOptions

const ignore = () => undefined

/**
 * Socket.IO's sharded adapter, made safe in an outage. It does not catch a subscription that fails,
 * which would end the process, so it is given clients that cannot fail and that subscribe again.
 */
export function connectRedis(url: string, log: Logger) {
  const publisher = new Redis(url, OPTIONS)
  const subscriber = new Redis(url, OPTIONS)
  const channels = new Set<string>()
  let down = false

  function complain(err: unknown): void {
    if (!down)
      log.warn({ err }, 'Redis cannot be used; servers follow each other through the database')
    down = true
  }
  const subscribe = (channel: string) => {
    if (subscriber.status === 'ready') subscriber.ssubscribe(channel).catch(complain)
  }
  publisher.on('error', complain)
  subscriber.on('error', complain).on('ready', () => {
    log.info('Connected to Redis')
    down = false
    channels.forEach(subscribe)
  })
  // A subscriber only listens, so it would never notice that its link had died.
  const pings = setInterval(() => void subscriber.ping().catch(ignore), SECOND_MS).unref()

  const adapter = createShardedAdapter(
    {
      spublish: (channel: string, message: string) =>
        publisher.spublish(channel, message).catch(ignore),
    },
    {
      on: subscriber.on.bind(subscriber),
      ssubscribe(channel: string) {
        channels.add(channel)
        subscribe(channel)
      },
      sunsubscribe(channel: string) {
        channels.delete(channel)
        subscriber.sunsubscribe(channel).catch(ignore)
      },
    },
    { channelPrefix: 'tenk' },
  )

  function close(): void {
    clearInterval(pings)
    publisher.disconnect()
    subscriber.disconnect()
  }
  return { adapter, close }
}
