import { EventEmitter } from 'node:events'
import { CODE_LENGTH } from '@tenk/protocol'
import { resolveRules, type RulesChoice } from '@tenk/rules'
import { SECOND_MS } from '../lib/clock.ts'
import { drawCode } from '../lib/draw-code.ts'
import type { Limits } from '../lib/limits.ts'
import { insertRoom } from '../store/append.ts'
import type { RenameHook } from '../store/purge.ts'
import type { Store } from '../store/store.ts'
import type { Effect } from '../store/tables.ts'
import type { CommitHook } from './indexing/indexer.ts'
import { Journal, snapshotOf, UnreadableRoom, writeOf } from './journal.ts'
import { NextDice } from './next-dice.ts'
import { OpenRoom, type OpenRoomOptions, type RoomEvents } from './open-room.ts'
import type { Room } from './room.ts'
import { bytesOf } from './state/size.ts'
import { emptyState, type Entry, type RoomState, type Table } from './state/state.ts'

/** Long enough to remember who is away through a reload, or a look at another app. */
const IDLE_MS = 60 * SECOND_MS
/** Someone who was handed a room has this long to connect to it, even when memory is short. */
const HANDED_OUT_MS = SECOND_MS

/** The rest of the memory is kept for loading rooms, so that chat cannot shut a table out. */
const GROWTH_SHARE = 0.75

export type Absence = 'room_not_found' | 'room_damaged' | 'unavailable'

/** What is asked of servers that may have sockets in a room. Neither rejects. */
export interface OtherServers {
  /** Brings the room's presence up to date. */
  askWhoIsThere(room: Room): Promise<void>
  isOpenElsewhere(code: string): Promise<boolean>
}

/** The rooms in memory. They load on demand and leave when idle. */
export class Rooms {
  readonly events = new EventEmitter<RoomEvents>()
  readonly nextDice: NextDice
  /** Each adds to the transaction in which erasing takes a name off another player's result. */
  readonly renameHooks: RenameHook[] = []
  private readonly open = new Map<string, OpenRoom>()
  private readonly loading = new Map<string, Promise<Room | Absence>>()
  private bytes = 0
  private closed = false
  private sweptAt = -Infinity

  constructor(
    private readonly store: Store,
    private readonly options: OpenRoomOptions,
    private readonly limits: Pick<Limits, 'roomsInMemory' | 'roomBytesInMemory'>,
    private readonly others: OtherServers | null,
  ) {
    this.nextDice = new NextDice(store, options.dice)
    this.events.on('unreadable', (room) => this.forget(room))
    this.events.on('changed', (room, before) => {
      const { chat, accepted, sitters } = room.state
      const grew =
        chat !== before.chat ||
        sitters !== before.sitters ||
        accepted.length !== before.accepted.length
      if (grew && this.inMemory(room.code) === room)
        this.bytes += bytesOf(room.state) - bytesOf(before)
    })
  }

  get size(): number {
    return this.open.size
  }

  all(): Room[] {
    return Array.from(this.open.values(), ({ room }) => room)
  }

  /** Those with a socket on this server. */
  withSockets(): Room[] {
    return this.all().filter((room) => room.presence.sockets.size > 0)
  }

  inMemory(code: string): Room | undefined {
    return this.open.get(code)?.room
  }

  /** Whether anyone is connected to the room, on any server. */
  async isInUse(code: string): Promise<boolean> {
    const elsewhere = await this.others?.isOpenElsewhere(code)
    return elsewhere === true || this.inMemory(code)?.isInUse === true
  }

  /** Whether the rooms that are in memory may take more of it. */
  mayGrow(): boolean {
    return this.makeSpace(() => this.bytes < GROWTH_SHARE * this.limits.roomBytesInMemory)
  }

  /** Has `hook` add to the transaction of every change to a room, and of its making. */
  onCommit(hook: CommitHook): void {
    this.options.indexer.hooks.push(hook)
  }

  /** Gives the new room's code. `effects` are committed with it. */
  async create(
    choice?: RulesChoice,
    table: Partial<Table> = {},
    effects: (code: string) => Effect[] = () => [],
  ): Promise<string> {
    const { clock, uptime, log, indexer } = this.options
    const before = emptyState({ ...resolveRules(choice), next: await this.nextDice.draw() })
    const after = { ...before, table: { ...before.table, ...table } }
    for (;;) {
      const [code, at, runningTime] = [drawCode(CODE_LENGTH), clock.now(), uptime.now()]
      const indexed = indexer.index({ code, before, after, entry: null, at, runningTime })
      indexed.effects = [...effects(code), ...(indexed.effects ?? [])]
      if (!(await this.store.createRoom(snapshotOf(code, after, runningTime), indexed))) continue
      log.info({ room: code }, 'Room created')
      return code
    }
  }

  /** Makes a room with its first entry, once `effect` is part of a transaction of the caller's. */
  async prepare(choice: RulesChoice | undefined, entryFor: (empty: RoomState) => Entry) {
    const { clock, uptime, indexer } = this.options
    const before = emptyState({ ...resolveRules(choice), next: await this.nextDice.draw() })
    let code = drawCode(CODE_LENGTH)
    while (await this.store.readRoom(code)) code = drawCode(CODE_LENGTH)
    const moment = { at: clock.now(), runningTime: uptime.now() }
    const { after, write } = writeOf({ code, state: before }, entryFor(before), moment, indexer)
    return { code, effect: insertRoom(snapshotOf(code, after, moment.runningTime), write) }
  }

  /** The room, up to date with the store and with who is connected elsewhere. */
  async find(code: string): Promise<Room | Absence> {
    const found = this.inMemory(code) ?? (await this.loadOnce(code))
    if (typeof found === 'string') return found
    found.usedAt = this.options.clock.elapsed()
    if (!found.isCurrent) {
      const [wasRead] = await Promise.all([found.refresh(), this.others?.askWhoIsThere(found)])
      if (!wasRead) return 'unavailable'
    }
    return this.inMemory(code) === found ? found : 'unavailable'
  }

  /** Takes a room out of memory, and drops its sockets. */
  forget(room: Room): void {
    const open = this.open.get(room.code)
    if (open?.room !== room) return
    this.open.delete(room.code)
    this.bytes -= bytesOf(room.state)
    open.close()
    if (room.isInUse) this.options.pushes.dropSockets(room.code)
  }

  forgetIdle(idleMs = IDLE_MS): void {
    const cutoff = this.options.clock.elapsed() - idleMs
    for (const { room } of this.open.values()) {
      if (!room.isInUse && room.usedAt <= cutoff) this.forget(room)
    }
  }

  /** Stops every timer, and resolves once the commands in hand are answered. */
  close(): Promise<unknown> {
    this.closed = true
    for (const open of this.open.values()) open.close()
    return Promise.all(this.all().map((room) => room.queue.drained()))
  }

  /** Has idle rooms make way, unless `fits` is true already, and says whether it is then. */
  private makeSpace(fits: () => boolean): boolean {
    const now = this.options.clock.elapsed()
    // A refusal must be quick, so the rooms are not gone through for each one.
    if (!fits() && now - this.sweptAt >= HANDED_OUT_MS) {
      this.sweptAt = now
      this.forgetIdle(HANDED_OUT_MS)
    }
    return fits()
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
      const { roomsInMemory, roomBytesInMemory } = this.limits
      const fits = () => this.size < roomsInMemory && this.bytes < roomBytesInMemory
      if (this.closed || !this.makeSpace(fits)) return 'unavailable'
      const open = new OpenRoom(journal, this.options, this.events)
      this.open.set(code, open)
      this.bytes += bytesOf(journal.state)
      return open.room
    } catch (err) {
      this.options.log.error({ err, room: code }, 'A room could not be loaded')
      return err instanceof UnreadableRoom ? err.refusal : 'unavailable'
    }
  }
}
