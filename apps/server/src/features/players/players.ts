import type { Profile } from '@tenk/protocol'
import { fingerprint } from '../../lib/fingerprint.ts'
import type { Services } from '../services.ts'
import type { Room } from '../../rooms/room.ts'
import { PlayerStore } from './store/player-store.ts'
import { Changes, type LinkHook, type MoveHook, type UnlinkHook } from './changes.ts'
import { Cookies } from './cookies.ts'
import { Devices, type Caller } from './devices.ts'
import { Erasure } from './erasure.ts'
import { playerOf, playersOf, tokensOf, type Player } from './identity.ts'
import { Links } from './links.ts'
import { Moves } from './moves.ts'
import { replaceKnownKeys } from './private-tables.ts'
import { Profiles } from './profiles.ts'
import { showLooks } from './seat-looks.ts'
import { exportResults, exportTables } from './traces.ts'

export type { Player }

/** A new look is shown at this many of the player's tables, the latest. */
const TABLES_GIVEN_LOOKS = 12

/** Something that is stored about players. `erase` may be run twice, and after the player has gone. */
export interface PersonalData {
  name: string
  export(player: Player): Promise<unknown>
  erase(player: Player): Promise<void>
}

/** Who a token stands for, and all that belongs to them. */
export class Players {
  readonly profiles: Profiles
  readonly devices: Devices
  readonly links: Links
  readonly cookies: Cookies
  readonly erasure: Erasure
  private readonly store: PlayerStore
  private readonly changes: Changes
  private readonly moves: Moves
  private readonly kept: PersonalData[] = []

  constructor(private readonly services: Services) {
    const store = (this.store = services.store.part(PlayerStore))
    const changes = (this.changes = new Changes(services.broadcast))
    this.moves = new Moves(store, changes, services)
    this.profiles = new Profiles(store, services.limits, (player, profile) => {
      // A seat that is missed keeps its look until its person next sits down.
      this.showLooks(player, profile).catch(() => undefined)
    })
    this.devices = new Devices(store, changes, this.moves, services)
    this.links = new Links(store, this.devices, services)
    this.cookies = new Cookies(store, this.devices, changes, services)
    this.erasure = new Erasure(store, changes, services, this.kept)
    this.onDeviceGone(replaceKnownKeys(services))
  }

  of(token: string): Promise<Player> {
    return this.ofDevice(fingerprint(token))
  }

  ofDevice(device: string): Promise<Player> {
    return playerOf(this.store, device)
  }

  ofDevices(devices: string[]): Promise<Map<string, Player>> {
    return playersOf(this.store, devices)
  }

  /** The player who has this holder; null once they are erased. */
  async ofHolder(holder: string): Promise<Omit<Player, 'device'> | null> {
    const id = await this.store.devices.playerOf(holder)
    return id === null ? null : { id, holders: await this.store.devices.holdersOf(id) }
  }

  /** The fingerprints of the tokens that act for a holder now. */
  async devicesOf(holder: string): Promise<string[]> {
    const id = await this.store.devices.playerOf(holder)
    return id === null ? [] : tokensOf(this.store, id)
  }

  /** Gives what a room has under former ids to their players. False if that cannot be saved. */
  follow(room: Room): Promise<boolean> {
    return this.moves.follow(room)
  }

  profile(player: Omit<Player, 'device'>) {
    return this.profiles.of(player)
  }

  personFor(player: Pick<Player, 'id'>, wanted: { person?: string; name: string }) {
    return this.profiles.personFor(player, wanted)
  }

  /** Hears of the tokens whose player has changed. What happens on another server may be missed. */
  onChange(listener: (devices: string[]) => void): void {
    this.changes.listen(listener)
  }

  /** The hook's effect moves a part's own rows from a former id, in the link's commit and again later. */
  onMove(hook: MoveHook): void {
    this.changes.moveHooks.push(hook)
  }

  /** The hook's effect is part of the commit in which a link has brought this player results or memberships. */
  onLink(hook: LinkHook): void {
    this.changes.linkHooks.push(hook)
  }

  /** The hook's effect is part of the commit that takes these tokens from their player. */
  onUnlink(hook: UnlinkHook): void {
    this.changes.unlinkHooks.push(hook)
  }

  /**
   * The hook's effect is part of the commit in which a device leaves the player with these holders,
   * in whatever way, and ends each key that the device may have seen. It runs before any erasing.
   */
  onDeviceGone(hook: LinkHook): void {
    this.changes.goneHooks.push(hook)
  }

  /** The hook's effect is part of the commit after which no device or link leads to these holders. */
  onLost(hook: LinkHook): void {
    this.changes.lostHooks.push(hook)
  }

  keep(data: PersonalData): void {
    this.kept.push(data)
  }

  /** All that is stored about the caller's player, but for the hashes of their secrets. */
  async export(caller: Caller): Promise<Record<string, unknown>> {
    const player = await this.ofDevice(caller.device)
    return {
      exportedAt: new Date(this.services.clock.now()).toISOString(),
      ...(await this.profile(player)),
      holders: await this.store.devices.allHoldersOf(player.id),
      ...(await this.devices.list(caller)),
      ...(await this.heldBy(player)),
    }
  }

  private async showLooks({ holders }: Player, profile: Profile): Promise<void> {
    for (const { room } of await this.store.traces.latestSeats(holders, TABLES_GIVEN_LOOKS)) {
      await showLooks(this.services.rooms, room, holders, profile)
    }
  }

  private async heldBy(player: Player): Promise<Record<string, unknown>> {
    const { store } = this.services
    const held: Record<string, unknown> = {
      tables: await exportTables(store, player.holders),
      games: await exportResults(store, player.holders),
    }
    for (const data of this.kept) held[data.name] = await data.export(player)
    return held
  }
}
