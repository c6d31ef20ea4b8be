import { LINK_KEY_MINUTES, parseLinkKey, type LinkKey, type LinkPreview } from '@tenk/protocol'
import { isSameName } from '@tenk/rules'
import { DAY_MS, MINUTE_MS } from '../../lib/clock.ts'
import { Refused } from '../../lib/refused.ts'
import type { Services } from '../services.ts'
import type { PlayerStore } from './store/player-store.ts'
import type { Caller, Devices } from './devices.ts'
import { playerOf } from './identity.ts'
import type { Moves } from './moves.ts'
import { asPerson, personIn } from './people.ts'
import { findSecret, hashOf, newKey, newSecret } from './secrets.ts'

/** Who each of the claimer's people is among those that the key leads to. */
type Same = Record<string, string | null>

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

const claimOf = (device: string, typed: string) => `${device} ${parseLinkKey(typed)}`

/** A key that this device has used, unless the device has become another player since. */
async function findClaim(store: PlayerStore, device: string, typed: string) {
  const claim = await findSecret(store, 'claim', claimOf(device, typed))
  return claim?.player === (await playerOf(store, device)).id ? claim : undefined
}

/** The ways to another device: a key that is good once, for the player or for one person, and a recovery link. */
export class LinkKeys {
  constructor(
    private readonly store: PlayerStore,
    private readonly devices: Devices,
    private readonly moves: Moves,
    private readonly services: Pick<Services, 'uptime' | 'limits'>,
  ) {}

  /** With `person`, the key moves only them. */
  async makeKey(caller: Caller, person?: string): Promise<LinkKey> {
    const key = newKey()
    const madeAt = await this.add(caller, 'key', key, this.services.limits.keysPerPlayer, person)
    return { key, expiresAt: new Date(this.services.uptime.dateOf(madeAt + KEY_MS)).toISOString() }
  }

  async preview(
    { device }: Caller,
    sent: { key: string } | { secret: string },
  ): Promise<LinkPreview> {
    const { store } = this
    const claimed = 'key' in sent ? await findClaim(store, device, sent.key) : undefined
    const { player, person } = await ('key' in sent
      ? (claimed ?? this.openKey(store, sent.key))
      : this.recoveryLink(store, sent.secret))
    const people = await store.people.of(player)
    return {
      kind: person === null ? 'link' : 'move',
      own: player === (await playerOf(store, device)).id,
      claimed: claimed !== undefined,
      people: people
        .filter((it) => (person === null ? !it.hidden : it.id === person))
        .map(asPerson),
    }
  }

  /**
   * The caller's player becomes part of the key's, or gets the one person whom the key moves. A claim
   * that is refused leaves the key open, and so does trying a person's key where they are already.
   * It can be sent twice.
   */
  async claim(caller: Caller, typed: string, same: Same = {}): Promise<void> {
    const from = await this.store.change(async (store) => {
      if (await findClaim(store, caller.device, typed)) return null
      const key = await this.openKey(store, typed)
      const { player, browser, seen_at } = await this.devices.enter(store, caller)
      const noteClaim = (player: string, person: string | null) => {
        const hash = hashOf('claim', claimOf(caller.device, typed))
        const among = { player, kind: 'claim' } as const
        const row = { ...among, hash, browser, made_at: seen_at, person }
        return store.secrets.add(row, among, this.services.limits.keysPerPlayer)
      }
      if (key.person === null) {
        await store.secrets.drop({ hash: key.hash })
        await this.devices.join(store, player, key.player, same)
        await noteClaim(key.player, null)
        return player === key.player ? null : player
      }
      if (key.player === player) return null
      const person = personIn(await store.people.of(key.player), key.person)
      const own = await store.people.of(player)
      const match =
        own.find(({ id }) => same[id] === person.id) ??
        own.find(({ id, name }) => same[id] === undefined && isSameName(name, person.name))
      const moved = await this.moves.bring(
        store,
        { ...person, hidden: 0 },
        player,
        match?.id ?? null,
      )
      await noteClaim(player, moved.person)
      return key.player
    })
    if (from) await this.moves.waitForRooms(from)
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
  async recover(caller: Caller, secret: string, same?: Same): Promise<void> {
    const from = await this.store.change(async (store) => {
      const link = await this.recoveryLink(store, secret)
      const { player } = await this.devices.enter(store, caller)
      if (player === link.player) return null
      const browsers = await worthKeeping(store, link.player)
      for (const browser of browsers.slice(this.services.limits.devicesPerPlayer - 1)) {
        // It only makes room, as for each new private window, which must not break the family's links.
        await this.devices.remove(store, link.player, browser, false)
      }
      await this.devices.join(store, player, link.player, same)
      return player
    })
    if (from) await this.moves.waitForRooms(from)
  }

  private async openKey(store: PlayerStore, typed: string) {
    const key = await findSecret(store, 'key', parseLinkKey(typed))
    if (key && this.services.uptime.now() < key.made_at + KEY_MS) return key
    throw new Refused('invalid_key', 'This key is wrong, has been used, or has expired.')
  }

  private async recoveryLink(store: PlayerStore, secret: string) {
    const link = await findSecret(store, 'recovery', secret.trim().toLowerCase())
    if (link) return link
    throw new Refused('invalid_key', 'This recovery link is wrong, or has been cancelled.')
  }

  /** Gives the time at which it was made. */
  private add(
    caller: Caller,
    kind: 'key' | 'recovery',
    secret: string,
    most: number,
    person?: string,
  ) {
    return this.store.change(async (store) => {
      const { player, browser, seen_at } = await this.devices.enter(store, caller)
      if (person !== undefined) personIn(await store.people.of(player), person)
      // A key expires, so it goes by running time. A recovery link's date is only shown.
      const made_at = kind === 'key' ? this.services.uptime.now() : seen_at
      const row = {
        hash: hashOf(kind, secret),
        kind,
        player,
        browser,
        made_at,
        person: person ?? null,
      }
      await store.secrets.add(row, { player, kind }, most)
      return made_at
    })
  }
}
