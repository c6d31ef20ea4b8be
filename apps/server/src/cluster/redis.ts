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

export interface Listener<Message> {
  hear(message: Message): void
  /** The channel is heard from now on. Also called after each outage, for all channels at once. */
  onListening?(afterOutage: boolean): void
}

const ignore = () => undefined

/** Redis's sharded channels, carrying JSON. Nothing here throws or rejects in an outage. */
export class Channels {
  private readonly publisher: Redis
  private readonly subscriber: Redis
  private readonly listeners = new Map<string, Listener<unknown>>()
  private readonly leaving = new Map<string, Listener<unknown>>()
  private readonly checks = setInterval(() => this.check(), SECOND_MS).unref()
  /** A message or a subscription may have been lost since all channels were last subscribed to. */
  private broken = false
  private warned = false

  constructor(
    url: string,
    private readonly log: Logger,
  ) {
    const connect = () =>
      new Redis(url, OPTIONS)
        .on('error', (err) => this.fail(err))
        .on('ready', () => {
          this.warned = false
          if (!this.isConnected) return
          log.info('Connected to Redis')
          this.subscribeAll()
        })
    this.publisher = connect()
    this.subscriber = connect().on('smessage', (channel: string, text: string) => {
      try {
        const listener = this.listeners.get(channel) ?? this.leaving.get(channel)
        listener?.hear(JSON.parse(text))
      } catch {
        // The parser's error is left out, because it quotes its input, which may hold chat.
        log.warn({ channel }, 'A message from Redis could not be read')
      }
    })
  }

  /** Gives how many servers were listening, this one included; 0 if it could not be sent. */
  async publish(channel: string, message: object): Promise<number> {
    if (!this.isConnected) return 0
    try {
      return Number(await this.publisher.spublish(channel, JSON.stringify(message)))
    } catch (err) {
      this.fail(err)
      return 0
    }
  }

  /** Takes the place of the channel's earlier listener. */
  listen<Message>(channel: string, listener: Listener<Message>): void {
    this.listeners.set(channel, listener)
    if (this.isConnected) this.subscribe(channel, false)
  }

  /** What is already on its way is still heard, since its sender has counted this server. */
  leave(channel: string): void {
    const listener = this.listeners.get(channel)
    if (!listener) return
    this.listeners.delete(channel)
    this.leaving.set(channel, listener)
    const forget = () => this.leaving.get(channel) === listener && this.leaving.delete(channel)
    this.subscriber.sunsubscribe(channel).then(forget, forget)
  }

  close(): void {
    clearInterval(this.checks)
    this.listeners.clear()
    this.warned = true
    this.publisher.disconnect()
    this.subscriber.disconnect()
  }

  private get isConnected(): boolean {
    return this.publisher.status === 'ready' && this.subscriber.status === 'ready'
  }

  private subscribe(channel: string, afterOutage: boolean): void {
    this.subscriber.ssubscribe(channel).then(
      () => this.listeners.get(channel)?.onListening?.(afterOutage),
      (err: unknown) => this.fail(err),
    )
  }

  private subscribeAll(): void {
    this.broken = false
    for (const channel of this.listeners.keys()) this.subscribe(channel, true)
  }

  private check(): void {
    // A link that is not spoken on would never notice that it had died.
    for (const link of [this.publisher, this.subscriber]) link.ping().catch(ignore)
    if (this.broken && this.isConnected) this.subscribeAll()
  }

  private fail(err: unknown): void {
    this.broken = true
    if (this.warned) return
    this.warned = true
    this.log.warn({ err }, 'Redis cannot be used; servers follow each other through the database')
  }
}
