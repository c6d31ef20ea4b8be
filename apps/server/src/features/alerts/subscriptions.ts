import { ECDH } from 'node:crypto'
import {
  ALERT_KINDS,
  type AlertChoices,
  type AlertKind,
  type AlertSettings,
  type PushTarget,
  type Renewal,
} from '@tenk/protocol'
import { fingerprint } from '../../lib/fingerprint.ts'
import type { Services } from '../services.ts'
import type { Player, Players } from '../players/players.ts'
import {
  AlertStore,
  dropSubscription,
  dropSubscriptionsOf,
  saveChoices,
  saveSubscription,
  type Subscription,
} from './store/alert-store.ts'
import { isPushAddress, serviceOf } from './addresses.ts'
import type { Audience } from './audience.ts'
import { languageOf } from './words/index.ts'

const KEY_BYTES = 65
const SECRET_BYTES = 16

export type Fault = 'address' | 'keys' | 'full' | 'unknown'

/** What a request shows of a device, for whatever it does not say. */
interface Origin {
  site: string
  language: string | undefined
}

const bytesOf = (key: string) => Buffer.from(key, 'base64')
const plain = (key: string) => bytesOf(key).toString('base64url')
/** Someone who knows only the address cannot name a subscription, and so cannot take it over. */
const idOf = ({ endpoint, keys }: Renewal['old']) => fingerprint(`${plain(keys.auth)} ${endpoint}`)

function canEncryptFor({ keys }: PushTarget): boolean {
  try {
    // This throws unless the key is a point on the curve.
    ECDH.convertKey(bytesOf(keys.p256dh), 'prime256v1')
    return bytesOf(keys.p256dh).length === KEY_BYTES && bytesOf(keys.auth).length >= SECRET_BYTES
  } catch {
    return false
  }
}

const fieldsOf = (target: PushTarget) => ({
  id: idOf(target),
  endpoint: target.endpoint,
  p256dh: plain(target.keys.p256dh),
  auth: plain(target.keys.auth),
  failing: 0,
})

export const wants = (row: Subscription | undefined, kind: AlertKind) =>
  !row?.kinds_off.split(',').includes(kind)

function settingsOf(row: Subscription | undefined): AlertSettings {
  const kinds = Object.fromEntries(ALERT_KINDS.map((kind) => [kind, wants(row, kind)]))
  const language = languageOf(row?.language)
  return { on: row !== undefined, language, kinds: kinds as AlertSettings['kinds'] }
}

interface Needs extends Pick<Services, 'config' | 'limits' | 'log' | 'store' | 'uptime'> {
  players: Players
}

/** Where each device's alerts go, and which it wants. */
export class Subscriptions {
  private readonly stored: AlertStore

  constructor(
    private readonly services: Needs,
    private readonly audience: Audience,
  ) {
    this.stored = services.store.part(AlertStore)
  }

  /** Those of every device that acts for this player now. */
  async of(playerId: string): Promise<Subscription[]> {
    return this.stored.ofDevices(await this.services.players.devicesOf(playerId))
  }

  async settings(device: string): Promise<AlertSettings> {
    return settingsOf((await this.stored.ofDevices([device]))[0])
  }

  async add(
    device: string,
    wanted: PushTarget & AlertChoices,
    { site, language }: Origin,
  ): Promise<AlertSettings | Fault> {
    const { store, limits } = this.services
    const fault = this.faultIn(wanted)
    if (fault) return fault
    const [earlier] = await this.stored.ofDevices([device])
    const isFull = !earlier && (await this.stored.count()) >= limits.subscriptions
    if (isFull) return 'full'
    const choices = this.merge(earlier, wanted, language)
    const row = { ...fieldsOf(wanted), device, site, ...choices }
    const saving = saveSubscription(row, limits.subscriptionsPerDevice)
    await store.apply(
      saving,
      saveChoices(device, { language: row.language, kinds_off: row.kinds_off }),
    )
    await this.audience.add(device)
    return settingsOf(row)
  }

  /** Also notes that the device is still in use. */
  async choose(device: string, wanted: AlertChoices): Promise<AlertSettings> {
    const [row] = await this.stored.ofDevices([device])
    if (!row) return settingsOf(row)
    const choices = this.merge(row, wanted)
    await this.services.store.apply(saveChoices(device, choices))
    return settingsOf({ ...row, ...choices })
  }

  async renew({ old, subscription }: Renewal): Promise<Fault | null> {
    const { players, limits, uptime } = this.services
    const fault = this.faultIn(subscription)
    if (fault) return fault
    // Under the lock, so that one which an erasure or an unlinking has just ended stays ended.
    return players.locked(async (db) => {
      const stored = new AlertStore(db)
      const earlier = await stored.find(idOf(old))
      // The answer to the same request may have been lost.
      if (!earlier) return (await stored.find(idOf(subscription))) ? null : 'unknown'
      const row = { ...earlier, ...fieldsOf(subscription), saved_at: uptime.now() }
      await dropSubscription(earlier.id)(db)
      await saveSubscription(row, limits.subscriptionsPerDevice)(db)
      return null
    })
  }

  remove(devices: string[]): Promise<void> {
    return this.services.store.apply(dropSubscriptionsOf(devices))
  }

  /** The keys are left out, since with them anyone could renew a subscription. */
  async export({ id }: Player) {
    return (await this.of(id)).map((row) => {
      const { language, kinds } = settingsOf(row)
      const savedAt = new Date(this.services.uptime.dateOf(row.saved_at)).toISOString()
      return { device: row.device, endpoint: row.endpoint, language, kinds, savedAt }
    })
  }

  private faultIn(target: PushTarget): Fault | null {
    const { config, log } = this.services
    if (isPushAddress(target.endpoint, config.PUSH_HOSTS))
      return canEncryptFor(target) ? null : 'keys'
    const service = serviceOf(target.endpoint)
    log.warn({ service }, 'Alerts were refused for a push service that is not in PUSH_HOSTS')
    return 'address'
  }

  private merge(earlier: Subscription | undefined, wanted: AlertChoices, language?: string) {
    return {
      language: languageOf(wanted.language ?? earlier?.language ?? language),
      kinds_off: ALERT_KINDS.filter((it) => !(wanted.kinds?.[it] ?? wants(earlier, it))).join(),
      saved_at: this.services.uptime.now(),
    }
  }
}
