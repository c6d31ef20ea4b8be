import { randomInt } from 'node:crypto'
import { CODE_ALPHABET, CODE_LENGTH } from '@tenk/protocol'
import { resolveRules, type RulesChoice } from '@tenk/rules'
import { SECOND_MS } from '../lib/clock.ts'
import type { Store } from '../store/store.ts'
import { drawNextDice } from './decide/games.ts'
import { DamagedRoom, Journal, snapshotOf } from './journal.ts'
import { Room, type RoomServices } from './room.ts'
import { emptyState } from './state/state.ts'

/** Long enough to remember who is away through a reload, or a look at another app. */
const IDLE_MS = 60 * SECOND_MS
/** Someone who was handed a room has this long to connect to it, even when memory is short. */
const HANDED_OUT_MS = SECOND_MS

export type Absence = 'room_not_found' | 'room_damaged' | 'unavailable'

const drawCode = () =>
  Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('')

/** The rooms in memory. They load on demand and leave when idle. */
export class Rooms {
  private readonly open = new Map<string, Room>()
  private readonly loading = new Map<string, Promise<Room | Absence>>()

  constructor(
    private readonly store: Store,
    private readonly services: RoomServices,
    private readonly capacity: number,
  ) {}

  get size(): number {
    return this.open.size
  }

  all(): Room[] {
    return [...this.open.values()]
  }

  /** Those with a socket on this server. */
  attended(): Room[] {
    return this.all().filter((room) => room.attendance.sockets.size > 0)
  }

  inMemory(code: string): Room | undefined {
    return this.open.get(code)
  }

  /** Gives the new room's code. */
  async create(choice?: RulesChoice): Promise<string> {
    const { clock, dice, log } = this.services
    const state = emptyState({ ...resolveRules(choice), next: drawNextDice(dice) })
    for (;;) {
      const code = drawCode()
      if (!(await this.store.createRoom(snapshotOf(code, state, clock.now())))) continue
      log.info({ room: code }, 'Room created')
      return code
    }
  }

  /** The room, up to date with the store. */
  async find(code: string): Promise<Room | Absence> {
    const found = this.open.get(code) ?? (await this.loadOnce(code))
    if (typeof found === 'string') return found
    found.usedAt = this.services.clock.now()
    if (!found.isCurrent && !(await found.refresh())) return 'unavailable'
    return this.open.get(code) === found ? found : 'unavailable'
  }

  /** Takes a room out of memory, and drops its sockets. */
  forget(room: Room): void {
    if (this.open.get(room.code) !== room) return
    this.open.delete(room.code)
    room.steward.stop()
    if (room.isInUse) this.services.audience.dismiss(room.code)
  }

  forgetIdle(idleMs = IDLE_MS): void {
    const cutoff = this.services.clock.now() - idleMs
    for (const room of this.open.values())
      if (!room.isInUse && room.usedAt <= cutoff) this.forget(room)
  }

  private loadOnce(code: string): Promise<Room | Absence> {
    const loading =
      this.loading.get(code) ?? this.load(code).finally(() => this.loading.delete(code))
    this.loading.set(code, loading)
    return loading
  }

  private async load(code: string): Promise<Room | Absence> {
    try {
      const journal = await Journal.load(this.store, code)
      if (!journal) return 'room_not_found'
      if (this.open.size >= this.capacity) this.forgetIdle(HANDED_OUT_MS)
      if (this.open.size >= this.capacity) return 'unavailable'
      const room = new Room(journal, this.services)
      this.open.set(code, room)
      return room
    } catch (err) {
      this.services.log.error({ err, room: code }, 'A room could not be loaded')
      return err instanceof DamagedRoom ? 'room_damaged' : 'unavailable'
    }
  }
}
