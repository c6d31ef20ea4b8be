import { botShowsMs } from '@tenk/rules'
import { DAY_MS, SECOND_MS, type Cancel, type Clock } from '../lib/clock.ts'
import type { Dice } from '../lib/dice.ts'
import type { Logger } from '../lib/log.ts'
import type { BotPlayer } from './bot-player.ts'
import type { Decision } from './decide/decision.ts'
import { callOff } from './decide/games.ts'
import { makeMove } from './decide/moves.ts'
import { nextRoleChange } from './roles.ts'
import type { Room } from './room.ts'
import { seatToMove } from './state/seats.ts'
import type { RoomState } from './state/state.ts'
import { botPauseMs, endWait, stallsAt, waitOf, type Wait } from './waits.ts'

const RETRY_WRITE_MS = SECOND_MS / 2
const RETRY_BOT_MS = 2 * SECOND_MS
/** Node fires a timer of more than 24 days at once. */
const LONGEST_WAIT_MS = 20 * DAY_MS

export interface TimerOptions {
  clock: Clock
  dice: Dice
  log: Logger
}

/** Wakes when something in a room falls due, and submits it to the room like any command. */
export class Timers {
  private timer: { at: number; cancel: Cancel } | null = null
  private acting = false
  private stopped = false
  private retryWriteAt = -Infinity
  private retryBotAt = -Infinity

  /** `onWake` is called whenever time has passed. */
  constructor(
    private readonly room: Room,
    private readonly bot: BotPlayer,
    private readonly options: TimerOptions,
    private readonly onWake: () => void,
  ) {}

  /** Call after any change of state or presence. */
  update(): void {
    const { clock } = this.options
    const now = clock.elapsed()
    const [wait, stalls] = [this.wait(), stallsAt(this.room)]
    const due = Math.min(this.writeAt(wait), this.chooseAt(wait), stalls > now ? stalls : Infinity)
    // A timer that fires early only updates again, which is cheaper than setting one at each move.
    if (this.stopped || due >= (this.timer?.at ?? Infinity)) return
    this.timer?.cancel()
    this.timer = {
      at: due,
      cancel: clock.after(Math.max(0, Math.ceil(Math.min(due - now, LONGEST_WAIT_MS))), () =>
        this.wake(),
      ),
    }
  }

  stop(): void {
    this.stopped = true
    this.timer?.cancel()
  }

  /** With nobody here, the table's job sees to the rest, once those who are away have had their time. */
  private wait(): Wait | null {
    const wait = waitOf(this.room)
    const isAwake = this.room.presence.awakeSince !== null
    return isAwake || wait?.event === 'botMove' || wait?.event === 'callOff' ? wait : null
  }

  private writeAt(wait: Wait | null): number {
    if (this.acting) return Infinity
    if (this.room.isAtMoveLimit) return this.retryWriteAt
    const ends = wait && (wait.event !== 'botMove' || this.bot.move) ? wait.at : Infinity
    return Math.max(Math.min(ends, nextRoleChange(this.room)?.at ?? Infinity), this.retryWriteAt)
  }

  /** A bot chooses half way through its pause, so that its hold can be seen before it moves. */
  private chooseAt(wait: Wait | null): number {
    if (wait?.event !== 'botMove' || this.bot.move || this.bot.isChoosing) return Infinity
    return Math.max(wait.at - botShowsMs(botPauseMs(this.room)), this.retryBotAt)
  }

  private wake(): void {
    const now = this.options.clock.elapsed()
    this.timer = null
    this.onWake()
    const wait = this.wait()
    if (this.chooseAt(wait) <= now) void this.choose()
    if (this.writeAt(wait) <= now) void this.write()
    this.update()
  }

  private async choose(): Promise<void> {
    const { clock, log } = this.options
    try {
      const move = await this.bot.choose()
      const stillItsTurn = this.wait()?.event === 'botMove'
      if (move && botPauseMs(this.room) > 0 && stillItsTurn) this.room.select(move.hold)
    } catch (err) {
      if (!this.stopped) log.error({ err, room: this.room.code }, 'A bot could not choose its move')
      this.retryBotAt = clock.elapsed() + RETRY_BOT_MS
    }
    this.update()
  }

  private async write(): Promise<void> {
    this.acting = true
    const answer = await this.room.play((state, _, now) => this.decideDue(state, now))
    this.acting = false
    if (!answer.ok) this.retryWriteAt = this.options.clock.elapsed() + RETRY_WRITE_MS
    this.update()
  }

  /** Runs in the room's queue, and again if another server wrote first, so each thing is done once. */
  private decideDue(state: RoomState, runningTime: number): Decision | null {
    const { clock, dice } = this.options
    const now = clock.elapsed()
    if (this.room.isAtMoveLimit) return callOff(state, dice)
    const change = nextRoleChange(this.room)
    if (change && change.at <= now) return change.entry(runningTime)
    const wait = this.wait()
    if (!wait || wait.at > now) return null
    const { move } = this.bot
    if (wait.event !== 'botMove' || !move) return endWait(wait, this.room, dice)
    return makeMove(state, move, seatToMove(state)?.bot ? 'bot' : 'standIn', dice)
  }
}
