import { DAY_MS, SECOND_MS, type Cancel, type Clock } from '../lib/clock.ts'
import type { Dice } from '../lib/dice.ts'
import type { Logger } from '../lib/log.ts'
import type { BotPlayer } from './bot-player.ts'
import { isLeftAlone, nightStartsAt } from './deadlines.ts'
import type { Decision } from './decide/decision.ts'
import { startGame } from './decide/games.ts'
import { makeMove } from './decide/moves.ts'
import { missTurn, setStandIn } from './decide/stand-ins.ts'
import { nextRoleChange } from './roles.ts'
import type { Room } from './room.ts'
import { seatToMove } from './state/seats.ts'
import type { RoomState } from './state/state.ts'

const RETRY_WRITE_MS = SECOND_MS / 2
const RETRY_BOT_MS = 2 * SECOND_MS
/** Node fires a timer of more than 24 days at once. */
const LONGEST_WAIT_MS = 20 * DAY_MS

export interface TimerOptions {
  clock: Clock
  dice: Dice
  log: Logger
  botPaceMs: number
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
    const { stalls } = this.room.deadlines()
    const writeAt = this.acting ? Infinity : Math.max(this.writeDueAt(), this.retryWriteAt)
    const due = Math.min(writeAt, this.chooseAt(), stalls > now ? stalls : Infinity)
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

  private writeDueAt(): number {
    if (this.room.isAtMoveLimit || isLeftAlone(this.room.state)) return -Infinity
    const { botMoves, clockRunsOut, stalls } = this.room.deadlines()
    const rolesChange = nextRoleChange(this.room)?.at ?? Infinity
    const atNight = this.room.state.table.night
      ? Math.min(stalls, nightStartsAt(this.room))
      : Infinity
    return Math.min(this.bot.move ? botMoves : Infinity, clockRunsOut, rolesChange, atNight)
  }

  /** A bot chooses half way through its pause, so that its hold can be seen before it moves. */
  private chooseAt(): number {
    if (this.bot.move || this.bot.isChoosing) return Infinity
    return Math.max(this.room.deadlines().botMoves - this.options.botPaceMs / 2, this.retryBotAt)
  }

  private wake(): void {
    const now = this.options.clock.elapsed()
    this.timer = null
    this.onWake()
    if (this.chooseAt() <= now) void this.choose()
    if (!this.acting && Math.max(this.writeDueAt(), this.retryWriteAt) <= now) void this.write()
    this.update()
  }

  private async choose(): Promise<void> {
    const { clock, log, botPaceMs } = this.options
    try {
      const move = await this.bot.choose()
      const stillItsTurn = this.room.deadlines().botMoves < Infinity
      if (move && botPaceMs > 0 && stillItsTurn) this.room.select(move.hold)
    } catch (err) {
      if (!this.stopped) log.error({ err, room: this.room.code }, 'A bot could not choose its move')
      this.retryBotAt = clock.elapsed() + RETRY_BOT_MS
    }
    this.update()
  }

  private async write(): Promise<void> {
    this.acting = true
    const answer = await this.room.submit((state, _, now) => this.decideDue(state, now))
    this.acting = false
    if (!answer.ok) this.retryWriteAt = this.options.clock.elapsed() + RETRY_WRITE_MS
    this.update()
  }

  /** Runs in the room's queue, and again if another server wrote first, so each thing is done once. */
  private decideDue(state: RoomState, runningTime: number): Decision | null {
    const { clock, dice } = this.options
    const now = clock.elapsed()
    if (this.room.isAtMoveLimit) return makeMove(state, { type: 'end' }, 'bot', dice)
    // A round waits for each table's game to end, so even this one has to start first.
    if (isLeftAlone(state))
      return state.game ? makeMove(state, { type: 'end' }, 'bot', dice) : startGame(state, dice)
    const change = nextRoleChange(this.room)
    if (change && change.at <= now) return change.entry(runningTime)
    if (nightStartsAt(this.room) <= now) return startGame(state, dice)

    const { botMoves, clockRunsOut, stalls } = this.room.deadlines()
    const [mover, move] = [seatToMove(state), this.bot.move]
    if (mover && clockRunsOut <= now) return missTurn(state, mover)
    if (mover && state.table.night && stalls <= now) return setStandIn(state, mover, 'seat')
    if (!mover || !move || botMoves > now) return null
    return makeMove(state, move, mover.bot ? 'bot' : 'standIn', dice)
  }
}
