import type { EventEmitter } from 'node:events'
import type { Selection } from '@tenk/protocol'
import type { Analysis } from '../analysis/analysis.ts'
import { BotPlayer } from './bot-player.ts'
import type { Journal } from './journal.ts'
import { RoomPushes, type Pushes } from './pushes.ts'
import { Room, type RoomListener, type RoomOptions } from './room.ts'
import type { RoomState, Table } from './state/state.ts'
import { Timers, type TimerOptions } from './timers.ts'
import { WantedSolution } from './wanted-solution.ts'

export interface OpenRoomOptions extends RoomOptions, TimerOptions {
  pushes: Pushes
  analysis: Analysis
}

/** What the rest of the server may want to know of any room. */
export interface RoomEvents {
  /** Its seats or settings have changed, and no socket has been told yet. */
  tableChanged: [room: Room, before: Table]
  changed: [room: Room, before: RoomState, savedHere: boolean]
  /** A socket of this server came or went, or its page came into view or left it. */
  visited: [room: Room]
  unreadable: [room: Room]
}

/** A room in memory with all that follows it: its pushes, its timers and its bots. */
export class OpenRoom implements RoomListener {
  readonly room: Room
  private readonly pushes: RoomPushes
  private readonly solution: WantedSolution
  private readonly timers: Timers

  constructor(
    journal: Journal,
    private readonly options: OpenRoomOptions,
    private readonly events: EventEmitter<RoomEvents>,
  ) {
    this.room = new Room(journal, options, this)
    this.pushes = new RoomPushes(this.room, options.pushes)
    this.solution = new WantedSolution(this.room, options.analysis)
    const bot = new BotPlayer(this.room, options.analysis)
    this.timers = new Timers(this.room, bot, options, () => this.pushes.pushClock())
    this.timers.update()
  }

  changed(before: RoomState, savedHere: boolean): void {
    if (this.room.state.table !== before.table)
      this.events.emit('tableChanged', this.room, before.table)
    this.pushes.pushChanges(before, savedHere)
    this.events.emit('changed', this.room, before, savedHere)
    this.update()
  }

  presenceChanged(shown: boolean, here: boolean): void {
    if (shown) this.pushes.pushRoom()
    if (here) this.events.emit('visited', this.room)
    this.update()
  }

  waitRestarted(): void {
    this.update()
  }

  selected(selection: Selection): void {
    this.options.pushes.everywhere(this.room.code, 'selection', selection)
  }

  unreadable(): void {
    this.events.emit('unreadable', this.room)
  }

  close(): void {
    this.timers.stop()
    this.solution.stop()
  }

  private update(): void {
    this.pushes.pushClock()
    this.solution.update()
    this.timers.update()
  }
}
