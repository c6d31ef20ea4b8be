import { setTimeout as delay } from 'node:timers/promises'
import { PLACE_SECONDS, type PairingRequest } from '@tenk/protocol'
import { SECOND_MS } from '../../lib/clock.ts'
import { preparePair } from '../../rooms/ready-tables.ts'
import type { Database } from '../../store/tables.ts'
import type { LockedPlayers, Player, Players } from '../players/players.ts'
import type { Services } from '../services.ts'
import { aliases } from './aliases.ts'
import { AvoidedStore } from './store/avoided.ts'
import { PlaceStore } from './store/places.ts'
import type { PlaceRow } from './store/tables.ts'

export const PLACE_MS = PLACE_SECONDS * SECOND_MS
/** After a round the queue rests for a few times as long, so that a crowd leaves time for the games. */
const REST = { times: 4, longestMs: 100 }

export interface Ask {
  player: Player
  wanted: PairingRequest
  /** The `room` of the place that they have had, and are done with. */
  after: string | null
  /** The other did not come to that table. */
  toFront: boolean
}

interface Needs extends Pick<Services, 'rooms' | 'uptime'> {
  players: Players
}

/** Gives each, from the front, the first whom they may meet. No two of those left over may meet. */
async function pairsIn(db: Database): Promise<PlaceRow[][]> {
  const waiting = await new PlaceStore(db).waiting()
  if (waiting.length < 2) return []
  const avoided = await new AvoidedStore(db).among(waiting.map(({ holder }) => holder))
  const apart = new Set(avoided.flatMap((it) => [it.holder + it.other, it.other + it.holder]))
  const pairs = []
  for (let first; (first = waiting.shift());) {
    const { holder } = first
    const at = waiting.findIndex((other) => !apart.has(holder + other.holder))
    if (at >= 0) pairs.push([first, ...waiting.splice(at, 1)])
  }
  return pairs
}

/** Keeps places and pairs them, a round at a time. All who ask during one round share the commits of the next. */
export class Queue {
  private next: { asks: Ask[]; done: Promise<void> } | null = null
  private latest: Promise<unknown> = Promise.resolve()
  private restsUntil = 0

  constructor(private readonly services: Needs) {}

  /** Resolves once the place is stored, and all who can be paired are. */
  ask(ask: Ask): Promise<void> {
    if (!this.next) {
      const asks: Ask[] = []
      const done = this.latest.then(async () => {
        await delay(Math.max(0, this.restsUntil - performance.now()))
        this.next = null
        const began = performance.now()
        await this.round(asks)
        const ended = performance.now()
        this.restsUntil = ended + Math.min(REST.times * (ended - began), REST.longestMs)
      })
      this.next = { asks, done }
      this.latest = done.catch(() => undefined)
    }
    this.next.asks.push(ask)
    return this.next.done
  }

  private async round(asks: Ask[]): Promise<void> {
    const { players } = this.services
    let pairs = await players.locked(async (db, locked) => {
      // Someone who was linked while they asked must not wait under two ids.
      const now = await locked.ofDevices(asks.map(({ player }) => player.device))
      const current = asks.filter(({ player }) => now.get(player.device)?.id === player.id)
      await this.keepPlaces(new PlaceStore(db), locked, current)
      return pairsIn(db)
    })
    while (pairs.length > 0) {
      // Preparing reads the store, which on SQLite would wait for the transaction.
      const tables = await Promise.all(pairs.map((pair) => this.prepare(pair)))
      pairs = await players.locked(async (db) => {
        // Another server may have paired one of the two since. The other is then paired afresh.
        for (const { holders, code, effect } of tables) {
          if (await new PlaceStore(db).seat(holders, code)) await effect(db)
        }
        return pairsIn(db)
      })
    }
  }

  private async keepPlaces(places: PlaceStore, players: LockedPlayers, asks: Ask[]): Promise<void> {
    const now = this.services.uptime.now()
    await places.dropLapsed(now - PLACE_MS)
    const waiting = await places.waiting()
    let [front, back] = [waiting[0]?.rank ?? 0, waiting.at(-1)?.rank ?? 0]
    for (const { player, wanted, after, toFront } of asks) {
      const [place] = await places.of([player.id])
      if (place?.room && place.room !== after) continue
      const kept = place?.room === null ? place : null
      const rank = kept?.rank ?? (toFront ? --front : ++back)
      const person = kept?.person ?? (await players.personOrMain(player.id, wanted))
      await places.save({ holder: player.id, person, rank, asked_at: now, room: null })
    }
  }

  private async prepare(pair: PlaceRow[]) {
    const alias = aliases()
    const guests = pair.map(({ holder, person }) => ({ playerId: holder, person, ...alias() }))
    const table = await preparePair(this.services.rooms, guests)
    return { ...table, holders: pair.map(({ holder }) => holder) }
  }
}
