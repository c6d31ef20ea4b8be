import type { Devices as DeviceList } from '@tenk/protocol'
import { Refused } from '../../lib/refused.ts'
import type { Services } from '../services.ts'
import type { PlayerStore } from './store/player-store.ts'
import type { DeviceRow } from './store/tables.ts'
import type { Changes } from './changes.ts'
import { isLost } from './identity.ts'
import { labelIn, type Label } from './label.ts'
import type { Moves } from './moves.ts'

/** The token that asks, and what kind of device it is on. */
export interface Caller {
  device: string
  label: Label
}

export type Listed = DeviceRow & { browser: string }

const iso = (at: number) => new Date(at).toISOString()

/** The job for a token that was cut off with no server running. Its data is the player whom a device left. */
export const UNLINK = 'unlink'

/** A player's list of devices. One entry is one browser, with the few tokens that it has had lately. */
export class Devices {
  constructor(
    private readonly store: PlayerStore,
    private readonly changes: Changes,
    private readonly moves: Moves,
    private readonly services: Pick<Services, 'clock' | 'limits' | 'scheduler'>,
  ) {
    services.scheduler.handle(UNLINK, async ({ key: device, data: left }) => {
      await store.change(async (store) => {
        const playerId = left ? await store.devices.playerOf(left) : null
        const lost = playerId !== null && (await isLost(store, playerId))
        const mayBeMisused = playerId !== null
        await changes.release(store, { playerId, devices: [device], lost, mayBeMisused })
      })
      return null
    })
  }

  /** The caller's comes first, and then the one that was used last. */
  async list(caller: Caller): Promise<DeviceList> {
    const own = await this.rowOf(this.store, caller)
    const entries = new Map<string, DeviceList['devices'][number]>()
    for (const row of [own, ...(await this.store.devices.of(own.player))]) {
      const { browser: id, linked_at, seen_at } = row
      if (id === null || entries.has(id)) continue
      const times = { linkedAt: iso(linked_at), seenAt: iso(seen_at) }
      entries.set(id, { id, ...labelIn(row), ...times, current: row === own })
    }
    const [recovery] = await this.store.secrets.find({ player: own.player, kind: 'recovery' })
    return {
      devices: [...entries.values()],
      recoveryMadeAt: recovery ? iso(recovery.made_at) : null,
    }
  }

  /** Within a change: puts the caller on its player's list, if it is not there yet. */
  async enter(store: PlayerStore, caller: Caller): Promise<Listed> {
    const row = await this.rowOf(store, caller)
    await store.devices.save(row)
    return row
  }

  /** Within a change: makes all that is one player's another's. */
  async join(store: PlayerStore, from: string, into: string, same?: Record<string, string | null>) {
    if (from === into) return
    const { devicesPerPlayer } = this.services.limits
    const browsers = [
      ...(await this.browsersOf(store, from)),
      ...(await this.browsersOf(store, into)),
    ]
    if (new Set(browsers).size > devicesPerPlayer) {
      const message = `A player can have up to ${devicesPerPlayer} devices. Unlink one first.`
      throw new Refused('limit_reached', message)
    }
    await this.moves.link(store, from, into, same)
  }

  /** The one that was used last comes first. */
  async browsersOf(store: PlayerStore, player: string): Promise<string[]> {
    return [...new Set((await store.devices.of(player)).flatMap(({ browser }) => browser ?? []))]
  }

  /** Whoever had the device may have made a recovery link, so that ends too. */
  unlink(caller: Caller, browser: string): Promise<void> {
    return this.store.change(async (store) => {
      const { player } = await this.enter(store, caller)
      if (!(await this.browsersOf(store, player)).includes(browser)) {
        throw new Refused('not_found', 'This is none of your devices.')
      }
      await store.secrets.drop({ player, kind: 'recovery' })
      await this.remove(store, player, browser)
    })
  }

  /** The caller leaves its player. The recovery link stays, as it may be the only way back. */
  forget(caller: Caller): Promise<void> {
    return this.store.change(async (store) => {
      const { player, browser } = await this.enter(store, caller)
      await this.remove(store, player, browser)
    })
  }

  /** Within a change: ends a browser's tokens and cookies, and every key that it may have seen. */
  async remove(store: PlayerStore, player: string, browser: string, mayBeMisused = true) {
    const rows = (await store.devices.of(player)).filter((row) => row.browser === browser)
    await store.secrets.drop({ player, browser, kind: 'cookie' })
    await store.secrets.drop({ player, kind: 'key' })
    const devices = rows.map(({ device }) => device)
    await this.changes.cutOff(store, { playerId: player, devices, mayBeMisused })
  }

  /** The caller's row as it should be now. Only a page can say that it is installed, so that stays. */
  private async rowOf(store: PlayerStore, { device, label }: Caller): Promise<Listed> {
    const now = this.services.clock.now()
    const row = await store.devices.find(device)
    const installed = label.installed || (row !== undefined && labelIn(row).installed)
    return {
      device,
      player: row?.player ?? device,
      browser: row?.browser ?? device,
      label: JSON.stringify({ ...label, installed }),
      linked_at: row?.browser ? row.linked_at : now,
      seen_at: now,
    }
  }
}
