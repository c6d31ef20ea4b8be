import type { Person } from '@tenk/protocol'
import { fingerprint } from '../../lib/fingerprint.ts'
import { Refused } from '../../lib/refused.ts'
import type { Room } from '../../rooms/room.ts'
import { policyOf } from '../../rooms/state/kind.ts'
import { personAt } from '../../rooms/state/seats.ts'
import type { StoredSeat } from '../../rooms/state/state.ts'
import type { Database, Effect } from '../../store/tables.ts'
import type { Services } from '../services.ts'
import { Changes, type DeviceGone, type PersonalData } from './changes.ts'
import { Cookies } from './cookies.ts'
import { Devices, type Caller } from './devices.ts'
import { Erasure } from './erasure.ts'
import { exportResults, exportTables } from './export.ts'
import { playerOf, playersOf, tokensOf, type Player } from './identity.ts'
import { LinkKeys } from './link-keys.ts'
import { Moves } from './moves.ts'
import { People } from './people.ts'
import { replaceKnownKeys } from './private-tables.ts'
import type { Who } from './store/people.ts'
import { PlayerStore } from './store/player-store.ts'

export type { DeviceGone, Player, Who }

/** A new look is shown at this many of the player's tables, the latest. */
const TABLES_GIVEN_LOOKS = 12

type Needs = Pick<
  Services,
  'store' | 'broadcast' | 'limits' | 'clock' | 'uptime' | 'scheduler' | 'rooms'
>

/** What can be asked within `Players.locked`. */
export interface LockedPlayers {
  ofDevices(devices: string[]): Promise<Map<string, Player>>
  personOrMain(playerId: string, wanted: { person?: string; name?: string }): Promise<string>
}

/** Who a token stands for, and all that belongs to them. */
export class Players {
  readonly people: People
  readonly moves: Moves
  readonly devices: Devices
  readonly keys: LinkKeys
  readonly cookies: Cookies
  readonly erasure: Erasure
  private readonly store: PlayerStore
  private readonly changes: Changes

  constructor(private readonly services: Needs) {
    const store = (this.store = services.store.part(PlayerStore))
    const changes = (this.changes = new Changes(services.broadcast))
    this.moves = new Moves(store, changes, services)
    this.people = new People(store, services.limits, (playerId, person) => {
      // A seat that is missed keeps its look until its person next sits down.
      this.showLook(playerId, person).catch(() => undefined)
    })
    this.devices = new Devices(store, changes, this.moves, services)
    this.keys = new LinkKeys(store, this.devices, this.moves, services)
    this.cookies = new Cookies(store, this.devices, changes, services)
    this.erasure = new Erasure(store, changes, this.moves, services)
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

  /** The id that a player has now, who may have been linked since; null once they are erased. */
  currentId(playerId: string): Promise<string | null> {
    return this.store.devices.playerOf(playerId)
  }

  /** The fingerprints of the tokens that act for a player now. */
  async devicesOf(playerId: string): Promise<string[]> {
    const id = await this.currentId(playerId)
    return id === null ? [] : tokensOf(this.store, id)
  }

  /** Runs `work` in a transaction of which there is one at a time, and during which nobody is linked or moved. */
  locked<T>(work: (db: Database, players: LockedPlayers) => Promise<T>): Promise<T> {
    return this.store.change((store) =>
      store.apply((db) =>
        work(db, {
          ofDevices: (devices) => playersOf(store, devices),
          personOrMain: (playerId, wanted) => this.people.personOrMain(store, playerId, wanted),
        }),
      ),
    )
  }

  /**
   * As `locked`, for storing something about a player, so that it crosses no erasure and no link.
   * `work` is given the id that they have by then. It is refused as `stale` once they are erased.
   */
  storeFor<T>(playerId: string, work: (db: Database, holder: string) => Promise<T>): Promise<T> {
    return this.store.change(async (store) => {
      const holder = await store.devices.playerOf(playerId)
      if (holder === null) throw new Refused('stale', 'This player has been erased.')
      return store.apply((db) => work(db, holder))
    })
  }

  follow(room: Room): Promise<boolean> {
    return this.moves.follow(room)
  }

  profile({ id }: Pick<Player, 'id'>) {
    return this.people.profile(id)
  }

  personFor({ id }: Pick<Player, 'id'>, wanted: { person?: string; name: string }) {
    return this.people.personFor(id, wanted)
  }

  /** Hears of the tokens whose player has changed. What happens on another server may be missed. */
  onChange(listener: (devices: string[]) => void): void {
    this.changes.listen(listener)
  }

  /** The hook's effect is part of the commit in which a device leaves its player. It runs before any erasing. */
  onDeviceGone(hook: (gone: DeviceGone) => Effect): void {
    this.changes.goneHooks.push(hook)
  }

  /** Has a feature's data exported, moved and erased with its people. */
  keep(data: PersonalData): void {
    this.changes.kept.push(data)
  }

  /** All that is stored about the caller's player, but for the hashes of their secrets. */
  async export(caller: Caller): Promise<Record<string, unknown>> {
    const { store, clock } = this.services
    const player = await this.ofDevice(caller.device)
    const all: Record<string, unknown> = {
      exportedAt: new Date(clock.now()).toISOString(),
      ...(await this.profile(player)),
      people: await this.people.all(player.id),
      holders: await this.store.devices.allIdsOf(player.id),
      ...(await this.devices.list(caller)),
      tables: await exportTables(store, player.id),
      games: await exportResults(store, player.id),
    }
    for (const data of this.changes.kept) all[data.name] = await data.export(player)
    return all
  }

  /** Shows a new look at the tables where its person is sitting already. */
  private async showLook(playerId: string, { id, look }: Person): Promise<void> {
    if (!look) return
    const fields = { emoji: look.emoji ?? undefined, colour: look.colour }
    const isOutdated = (seat: StoredSeat) =>
      !seat.left &&
      seat.playerId === playerId &&
      personAt(seat) === id &&
      (seat.emoji !== fields.emoji || seat.colour !== fields.colour)
    for (const { room: code } of await this.store.traces.latestSeats(
      playerId,
      TABLES_GIVEN_LOOKS,
    )) {
      const room = await this.services.rooms.find(code)
      if (typeof room === 'string' || policyOf(room.state.table).anonymous) continue
      await room.submit(({ table: { seats } }) =>
        seats.some(isOutdated)
          ? { table: { seats: seats.map((it) => (isOutdated(it) ? { ...it, ...fields } : it)) } }
          : null,
      )
    }
  }
}
