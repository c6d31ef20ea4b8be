import { LINK_KEY_MINUTES, parseLinkKey, type LinkKey } from '@tenk/protocol'
import { DAY_MS, MINUTE_MS } from '../../lib/clock.ts'
import { Refused } from '../../lib/refused.ts'
import type { Limits } from '../limits.ts'
import type { Uptime } from '../../scheduler/uptime.ts'
import type { PlayerStore } from './store/player-store.ts'
import type { Caller, Devices } from './devices.ts'
import { playerOf } from './identity.ts'
import { findSecret, hashOf, newKey, newSecret } from './secrets.ts'

const KEY_MS = LINK_KEY_MINUTES * MINUTE_MS

/**
 * A player's browsers, the last to be used first. Those that never came back after their first day
 * follow all others, so that private windows do not push out someone's phone.
 */
async function worthKeeping(store: PlayerStore, player: string): Promise<string[]> {
  const rows = await store.devices.of(player)
  const lasting = rows.filter(({ seen_at, linked_at }) => seen_at - linked_at >= DAY_MS)
  return [...new Set([...lasting, ...rows].flatMap(({ browser }) => browser ?? []))]
}

/** The two ways in which a person links a device: a key that is good once, and a recovery link. */
export class Links {
  constructor(
    private readonly store: PlayerStore,
    private readonly devices: Devices,
    private readonly services: { uptime: Uptime; limits: Limits },
  ) {}

  async makeKey(caller: Caller): Promise<LinkKey> {
    const key = newKey()
    const madeAt = await this.add(caller, 'key', key, this.services.limits.keysPerPlayer)
    return { key, expiresAt: new Date(this.services.uptime.dateOf(madeAt + KEY_MS)).toISOString() }
  }

  /** The caller's player becomes part of the key's. A claim that is refused leaves the key open. */
  claim(caller: Caller, typed: string): Promise<void> {
    return this.store.change(async (store) => {
      const key = await findSecret(store, 'key', parseLinkKey(typed))
      if (!key || this.services.uptime.now() >= key.made_at + KEY_MS) {
        throw new Refused('invalid_key', 'This key is wrong, has been used, or has expired.')
      }
      await store.secrets.drop({ hash: key.hash })
      const { player } = await this.devices.enter(store, caller)
      await this.devices.join(store, player, key.player)
    })
  }

  /** Gives the secret of a new recovery link, which takes the place of any other. */
  async makeRecovery(caller: Caller): Promise<string> {
    const secret = newSecret()
    await this.add(caller, 'recovery', secret, 1)
    return secret
  }

  cancelRecovery(device: string): Promise<void> {
    return this.store.change(async (store) => {
      await store.secrets.drop({ player: (await playerOf(store, device)).id, kind: 'recovery' })
    })
  }

  /** As `claim`, but the link works again. Whoever needs it cannot make room, so a device goes. */
  recover(caller: Caller, secret: string): Promise<void> {
    return this.store.change(async (store) => {
      const link = await findSecret(store, 'recovery', secret.trim().toLowerCase())
      if (!link) {
        throw new Refused('invalid_key', 'This recovery link is wrong, or has been cancelled.')
      }
      const { player } = await this.devices.enter(store, caller)
      if (player === link.player) return
      const browsers = await worthKeeping(store, link.player)
      for (const browser of browsers.slice(this.services.limits.devicesPerPlayer - 1)) {
        await this.devices.remove(store, link.player, browser)
      }
      await this.devices.join(store, player, link.player)
    })
  }

  /** Gives the time at which it was made. */
  private add(caller: Caller, kind: 'key' | 'recovery', secret: string, most: number) {
    return this.store.change(async (store) => {
      const { player, browser, seen_at } = await this.devices.enter(store, caller)
      // A key expires, so it goes by running time. A recovery link's date is only shown.
      const made_at = kind === 'key' ? this.services.uptime.now() : seen_at
      const row = { hash: hashOf(kind, secret), kind, player, browser, made_at }
      await store.secrets.add(row, { player, kind }, most)
      return made_at
    })
  }
}
