import { refusal, type Clock as ClockPush } from '@tenk/protocol'
import type { Cancel } from '../lib/clock.ts'
import { makeMove } from './decide/moves.ts'
import { setStandIn } from './decide/stand-ins.ts'
import type { Decision } from './decide/decision.ts'
import { nextHost, scheduleOf, type Schedule } from './duties.ts'
import type { Room, RoomServices } from './room.ts'
import { seatToMove } from './state/seats.ts'
import type { RoomState } from './state/state.ts'

const RETRY_MS = 500

interface BotPlan {
  step: number
  type: 'roll' | 'bank'
  hold: number[]
}

/** Does what a room needs unasked: moves its bots, runs its clock and lends its host's role. */
export class Steward {
  private alarm: { at: number; cancel: Cancel } | null = null
  private acting = false
  private retryAt = 0
  /** When the store last came back, since nobody could move while it was away. */
  private resumedAt = 0
  private host: string | null
  private hostSince = 0
  private plan: BotPlan | null = null
  /** What the room was last told of the clock; '' for nothing. */
  private told = ''

  constructor(
    private readonly room: Room,
    private readonly services: RoomServices,
  ) {
    this.host = room.state.table.host
  }

  isStalled(): boolean {
    return this.schedule().stalls <= this.services.clock.now()
  }

  /** Null when there is nothing to say. */
  clockPush(schedule = this.schedule()): ClockPush | null {
    const now = this.services.clock.now()
    const stalled = schedule.stalls <= now
    const running = schedule.clockRunsOut < Infinity
    if (!running && !stalled) return null
    const remainingMs = running ? Math.max(0, schedule.clockRunsOut - now) : null
    return { step: this.room.state.step, remainingMs, stalled }
  }

  /** A write failed, so the player to move may have been kept from moving. */
  restartWait(): void {
    this.resumedAt = this.services.clock.now()
    this.review()
  }

  /** Call after any change of state or attendance. */
  review(): void {
    const { state, attendance } = this.room
    const { clock, botPaceMs } = this.services
    const now = clock.now()
    if (state.table.host !== this.host) [this.host, this.hostSince] = [state.table.host, now]

    const schedule = this.schedule()
    this.tellClock(schedule)
    const planned = this.plan?.step === state.step
    const duty = Math.min(
      schedule.botMoves - (planned ? 0 : botPaceMs / 2),
      schedule.clockRunsOut,
      nextHost(state, attendance, this.hostSince)?.at ?? Infinity,
    )
    const due = Math.min(
      Math.max(duty, this.retryAt),
      schedule.stalls > now ? schedule.stalls : Infinity,
    )
    if (due === Infinity) return this.stop()
    // An alarm that rings early only reviews again, which is cheaper than setting one at each move.
    if (this.acting || (this.alarm && this.alarm.at <= due)) return
    this.stop()
    this.alarm = { at: due, cancel: clock.after(Math.max(0, due - now), () => void this.ring()) }
  }

  stop(): void {
    this.alarm?.cancel()
    this.alarm = null
  }

  private schedule(): Schedule {
    const { state, attendance } = this.room
    const delayed = this.resumedAt > state.waitingSince
    const fair = delayed ? { ...state, waitingSince: this.resumedAt } : state
    return scheduleOf(fair, attendance, this.services.botPaceMs)
  }

  private tellClock(schedule: Schedule): void {
    const { step } = this.room.state
    const push = this.clockPush(schedule)
    const gist = push ? `${step} ${schedule.clockRunsOut} ${push.stalled}` : ''
    if (gist === this.told) return
    const withdrawn = this.told.startsWith(`${step} `)
    this.told = gist
    if (push ?? withdrawn) {
      this.services.audience.tellHere(
        this.room.code,
        'clock',
        push ?? { step, remainingMs: null, stalled: false },
      )
    }
  }

  private async ring(): Promise<void> {
    this.alarm = null
    this.acting = true
    const answer = await this.room.submit((state) => this.act(state))
    this.acting = false
    if (!answer.ok && answer.code !== 'stale') this.retryAt = this.services.clock.now() + RETRY_MS
    this.review()
  }

  /** Runs in the room's queue, and again if another server wrote first, so each duty is done once. */
  private async act(state: RoomState): Promise<Decision> {
    const { clock, dice, botPaceMs, strategist } = this.services
    const now = clock.now()
    const change = nextHost(state, this.room.attendance, this.hostSince)
    if (change && change.at <= now) return { table: { host: change.host } }

    const schedule = this.schedule()
    const mover = seatToMove(state)
    if (mover && schedule.clockRunsOut <= now) return setStandIn(state, mover, 'turn')
    if (!mover || !state.game || schedule.botMoves - botPaceMs / 2 > now) return refusal('stale')

    if (this.plan?.step !== state.step) {
      const { step, game, table } = state
      this.plan = {
        step,
        ...(await strategist.chooseMove(mover.bot ?? 'perfect', table.rules, game)),
      }
      if (botPaceMs > 0 && this.plan.hold.length > 0)
        this.room.showSelection({ step, hold: this.plan.hold })
    }
    if (schedule.botMoves > now) return refusal('stale')
    return makeMove(state, this.plan, mover.bot ? 'bot' : 'standIn', dice)
  }
}
