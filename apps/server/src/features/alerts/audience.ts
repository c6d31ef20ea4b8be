import { setImmediate as nextTurn } from 'node:timers/promises'
import { DAY_MS, MINUTE_MS, repeat, SECOND_MS, type Cancel } from '../../lib/clock.ts'
import type { Services } from '../services.ts'
import type { Players } from '../players/players.ts'
import { AlertStore } from './store/alert-store.ts'

const TOPIC = 'subscribed'
const DEVICES_PER_READ = 500
const LOOK_AGAIN_MS = 5 * SECOND_MS
/** Covers a commit that was slow, and a server whose clock is behind. */
const OVERLAP_MS = MINUTE_MS
/** With several servers, this bounds how long a link that Redis failed to report goes unnoticed. */
const READ_ALL_EVERY_MS = 10 * MINUTE_MS
const UNUSED_KEPT_MS = 400 * DAY_MS

interface Needs extends Pick<Services, 'config' | 'clock' | 'broadcast' | 'store' | 'uptime'> {
  players: Players
}

/**
 * The players who may have a subscription, kept in memory so that a move at a live table writes
 * nothing for anyone else. It may hold too many, which costs only a job that finds nothing to do.
 */
export class Audience {
  private playerIds = new Set<string>()
  /** The set that is being read, and will replace `playerIds`. */
  private fresh: Set<string> | undefined
  private readAllAt: number | null = null
  private readAt = 0
  private cancel: Cancel | undefined
  private readonly stored: AlertStore

  constructor(private readonly services: Needs) {
    this.stored = services.store.part(AlertStore)
    const recheck = (devices: string[]) => void this.recheck(devices).catch(() => this.doubt())
    services.broadcast.on(TOPIC, (device) => recheck([device]))
    services.players.onChange(recheck)
  }

  async start(): Promise<void> {
    await this.read()
    this.cancel = repeat(this.services.clock, LOOK_AGAIN_MS, () => this.read())
  }

  stop(): void {
    this.cancel?.()
  }

  mayInclude(playerId: string): boolean {
    return this.readAllAt === null || this.playerIds.has(playerId)
  }

  /** Call once a device's subscription is saved. */
  async add(device: string): Promise<void> {
    this.services.broadcast.sendToOthers(TOPIC, device)
    await this.include([device])
  }

  /** Everybody counts as subscribed until the next reading. */
  private doubt(): void {
    this.readAllAt = null
  }

  private async recheck(devices: string[]): Promise<void> {
    await this.include((await this.stored.ofDevices(devices)).map(({ device }) => device))
  }

  private async include(devices: string[], sets?: Set<string>[]): Promise<void> {
    for (let from = 0; from < devices.length; from += DEVICES_PER_READ) {
      // SQLite reads on the thread that serves the games.
      if (from > 0) await nextTurn()
      const found = await this.services.players.ofDevices(
        devices.slice(from, from + DEVICES_PER_READ),
      )
      for (const set of sets ?? [this.playerIds, this.fresh])
        found.forEach(({ id }) => set?.add(id))
    }
  }

  private async readAll(): Promise<void> {
    const fresh = (this.fresh = new Set<string>())
    await this.include(await this.stored.devicesSavedSince(0), [fresh])
    this.playerIds = fresh
    this.readAllAt = this.services.clock.elapsed()
  }

  /** Never rejects. */
  private async read(): Promise<void> {
    const { clock, config, uptime } = this.services
    const now = uptime.now()
    try {
      if (clock.elapsed() - (this.readAllAt ?? -Infinity) >= READ_ALL_EVERY_MS) {
        await this.readAll()
        await this.stored.dropSavedBefore(now - UNUSED_KEPT_MS)
      } else if (config.DATABASE_URL) {
        await this.include(await this.stored.devicesSavedSince(this.readAt - OVERLAP_MS))
      }
      this.readAt = now
    } catch {
      // The store reports its own failures.
      this.doubt()
    }
  }
}
