import type { PairingRequest } from '@tenk/protocol'
import { Allowance } from '../../lib/allowance.ts'
import { orRefuse, Refused } from '../../lib/refused.ts'
import { leavePair } from '../../rooms/actions.ts'
import type { Room } from '../../rooms/room.ts'
import { isCalledOff } from '../../rooms/state/pair.ts'
import { isSeated, personAt } from '../../rooms/state/seats.ts'
import { phaseOf } from '../../rooms/state/state.ts'
import type { Player, Players } from '../players/players.ts'
import type { Services } from '../services.ts'
import { PLACE_MS, Queue } from './queue.ts'
import { AvoidedStore } from './store/avoided.ts'
import { PlaceStore, tablesAt } from './store/places.ts'
import type { PlaceRow } from './store/tables.ts'

interface Needs extends Pick<Services, 'store' | 'rooms' | 'clock' | 'uptime' | 'limits'> {
  players: Players
}

/** The player's game at this table is in play, or yet to start. */
const isOn = ({ state }: Room, playerId: string) =>
  isSeated(state.table, playerId) && phaseOf(state) !== 'over' && !isCalledOff(state)

/** Gives up the player's seats at these tables. Gives one where that cannot be, as its game is in play. */
async function leaveAll(rooms: Room[], playerId: string): Promise<Room | undefined> {
  for (const room of rooms) orRefuse(await leavePair(room, playerId))
  return rooms.find((room) => isOn(room, playerId))
}

/**
 * Brings strangers together. A place only names its table, whose log says how the game stands. A
 * player gives up that seat before they wait again, so no rematch can put them in two games.
 */
export class Pairing {
  private readonly queue: Queue
  private readonly places: PlaceStore
  private readonly avoided: AvoidedStore
  private readonly newPlaces: Allowance

  constructor(private readonly services: Needs) {
    this.queue = new Queue(services)
    this.places = services.store.part(PlaceStore)
    this.avoided = services.store.part(AvoidedStore)
    this.newPlaces = new Allowance(services.limits.placesPerAddress, services.clock)
    services.players.keep({
      name: 'pairing',
      export: (player) => this.export(player),
      erase: async (who) => {
        await this.places.erase(who)
        await this.avoided.erase(who)
      },
      move: (from, into) => async (db) => {
        await new PlaceStore(db).move(from, into)
        await new AvoidedStore(db).move(from, into)
      },
    })
  }

  /** The code of the player's table; null while they wait. */
  async ask(player: Player, address: string, wanted: PairingRequest): Promise<string | null> {
    const place = await this.placeOf(player)
    const rooms = await this.roomsAt(place)
    const current = rooms.find((room) => isOn(room, player.id))
    if (current) return current.code
    const toFront = rooms.some(
      ({ state }) => isCalledOff(state) && isSeated(state.table, player.id),
    )
    const waits = place?.room === null && place.asked_at > this.services.uptime.now() - PLACE_MS
    if (!waits && !this.newPlaces.take(address))
      throw new Refused('rate_limited', 'Too many have joined the queue from this address.')
    // A rematch may have started first.
    const rematch = await leaveAll(rooms, player.id)
    if (rematch) return rematch.code
    await this.queue.ask({ player, wanted, after: place?.room ?? null, toFront })
    return tablesAt(await this.placeOf(player))[0] ?? null
  }

  /** A game in play goes on, so that a cancel which comes late loses nobody a game. */
  async cancel(player: Player): Promise<void> {
    const { players } = this.services
    const place = await this.placeOf(player)
    if (!place) return
    if (await leaveAll(await this.roomsAt(place), player.id)) return
    await players.locked((db) => new PlaceStore(db).drop(player.id, place.room))
    // They may have been paired meanwhile, with someone who must not be kept waiting.
    if (place.room === null && (await this.placeOf(player))?.room) await this.cancel(player)
  }

  /** The two are never paired again, and have no rematch. */
  async avoid(player: Player, room: Room): Promise<void> {
    const { players, limits, clock } = this.services
    const { seats, pair } = room.state.table
    const own = seats.find(({ playerId }) => playerId === player.id)
    if (!pair || !own) throw new Refused('not_found', 'You met no stranger at this table.')
    const other = seats.find((seat) => seat !== own)
    // Someone who has been erased cannot be met again.
    if (other?.playerId) {
      const row = {
        ...{ person: personAt(own), room: room.code, at: clock.now() },
        ...{ other: other.playerId, other_person: personAt(other) },
      }
      await players.storeFor(player.id, async (db, holder) => {
        const avoided = new AvoidedStore(db)
        const others = (await avoided.of(holder)).filter((it) => it.other !== row.other)
        if (others.length >= limits.avoidedPerPlayer)
          throw new Refused('limit_reached', `You avoid ${others.length} strangers already.`)
        await avoided.add({ ...row, holder })
      })
    }
    orRefuse(await leavePair(room, player.id))
  }

  forgetAvoided({ id }: Player): Promise<void> {
    return this.avoided.clear(id)
  }

  private async placeOf({ id }: Player): Promise<PlaceRow | undefined> {
    return (await this.places.of([id]))[0]
  }

  private async roomsAt(place: PlaceRow | undefined): Promise<Room[]> {
    const rooms = await Promise.all(tablesAt(place).map((code) => this.roomOf(code)))
    return rooms.filter((room) => room !== null)
  }

  /** Null for a table that is gone. */
  private async roomOf(code: string): Promise<Room | null> {
    const room = await this.services.rooms.find(code)
    if (typeof room !== 'string' && room.state.table.closed) return null
    if (typeof room === 'string' && room !== 'unavailable') return null
    if (typeof room === 'string' || !(await this.services.players.follow(room)))
      throw new Refused('unavailable')
    return room
  }

  /** It says where they met whom they avoid, and never who that is. */
  private async export(player: Player) {
    const place = await this.placeOf(player)
    const avoided = await this.avoided.of(player.id)
    return {
      place: place ? { person: place.person, table: place.room } : null,
      avoided: avoided.map(({ person, room, at }) => ({
        person,
        table: room,
        askedAt: new Date(at).toISOString(),
      })),
    }
  }
}
