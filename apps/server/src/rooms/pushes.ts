import type { ServerEvents } from '@tenk/protocol'
import type { Room } from './room.ts'
import { abandonedAt, turnDeadline } from './state/slow.ts'
import type { RoomState } from './state/state.ts'
import { chatView, gameView } from './state/views.ts'
import { waitOf } from './waits.ts'

/** An event with what it carries. */
export type AnyPush = {
  [Event in keyof ServerEvents]: [event: Event, ...Parameters<ServerEvents[Event]>]
}[keyof ServerEvents]

export type Push = (code: string, ...push: AnyPush) => void

/** The way from a room to its sockets. */
export interface Pushes {
  /** Pushes on every server. */
  everywhere: Push
  /** Pushes on this server alone: for what each server works out for itself. */
  here: Push
  /** Drops this server's sockets, which will then connect again. */
  dropSockets(code: string): void
}

/** Pushes what has changed in one room. Each server makes its own `room` and `clock` pushes. */
export class RoomPushes {
  /** What the sockets were last told of the clock. */
  private told: { step: number; runsOut?: number; stalled: boolean } | null = null

  constructor(
    private readonly room: Room,
    private readonly pushes: Pushes,
  ) {}

  pushRoom(): void {
    this.pushes.here(this.room.code, 'room', this.room.view())
  }

  pushChanges(before: RoomState, savedHere: boolean): void {
    const { code, state } = this.room
    const push = savedHere ? this.pushes.everywhere : this.pushes.here
    if (state.version !== before.version) this.pushRoom()
    const game = state.step === before.step ? null : gameView(state)
    if (game) {
      push(code, 'game', game)
      // Someone joining or quitting begins a new step, in which the same dice are still picked.
      const { selection } = this.room
      if (selection && !game.over) this.pushes.everywhere(code, 'selection', selection)
    }
    const chat = state.chat === before.chat ? [] : state.chat.filter(({ id }) => id > before.seq)
    if (chat.length > 0) push(code, 'chat', chatView(chat))
  }

  /** Pushes the clock if it has started, stopped or stalled since the last push. */
  pushClock(): void {
    const { told, room } = this
    const { step } = room.state
    const wait = waitOf(room)
    const view = room.clockView(wait)
    // A slow table's times are compared as stored, since they waver on the clock's scale.
    const runsOut = turnDeadline(room.state) ?? abandonedAt(room.state) ?? wait?.at
    this.told = view && { step, runsOut, stalled: view.stalled }
    const same = told?.runsOut === this.told?.runsOut && told?.stalled === this.told?.stalled
    if (told?.step === step ? same : !view) return
    this.pushes.here(room.code, 'clock', view ?? { step, remainingMs: null, stalled: false })
  }
}
