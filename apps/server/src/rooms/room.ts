import { refusal, type Answer, type Command, type Selection } from '@tenk/protocol'
import type { Strategist } from '../analysis/strategist.ts'
import type { Clock } from '../lib/clock.ts'
import type { Dice } from '../lib/dice.ts'
import type { Logger } from '../lib/log.ts'
import { Attendance, type Elsewhere } from './attendance.ts'
import type { Audience } from './audience.ts'
import { isRefusal, type Decision } from './decide/decision.ts'
import { decide } from './decide/index.ts'
import { DamagedRoom, type Journal } from './journal.ts'
import { wasAccepted, type RoomState } from './state/state.ts'
import { Steward } from './steward.ts'
import { gameView, roomView } from './state/views.ts'

const OK: Answer = { ok: true }
/** How often a command is decided again after losing its place in the log to another server. */
const ATTEMPTS = 16

export interface RoomServices {
  clock: Clock
  dice: Dice
  log: Logger
  audience: Audience
  strategist: Strategist
  botPaceMs: number
  commandsQueued: number
  /** Other servers write to the same store, so what is in memory may be behind. */
  shared: boolean
  elsewhere(code: string): Elsewhere
  /** Called after each commit made here. */
  onWritten(room: Room, before: RoomState): void
  /** Called when a device comes to this server or leaves it. */
  onAttendance(room: Room): void
  onDamaged(room: Room): void
}

interface Sender {
  /** Asked once, and only for a command that would be accepted. */
  isAllowed: () => boolean
  /** Called between the commit and the pushes. The answer follows with no wait. */
  onSaved: () => void
}

/** Null stands for "done already". */
type Intention = (state: RoomState) => Decision | null | Promise<Decision>

/** A room in memory: a cache of its log. It decides one thing at a time, saves, and then tells. */
export class Room {
  readonly attendance: Attendance
  readonly steward: Steward
  /** The latest selection that was made on this server. */
  selection: Selection | null = null
  usedAt: number

  private queue: Promise<unknown> = Promise.resolve()
  private queued = 0
  /** A write's outcome is unknown, so the store must be read before anything is decided. */
  private inDoubt = false

  constructor(
    private readonly journal: Journal,
    private readonly services: RoomServices,
  ) {
    this.usedAt = services.clock.now()
    this.attendance = new Attendance(this.usedAt)
    this.attendance.hear(services.elsewhere(journal.code))
    this.steward = new Steward(this, services)
  }

  get code(): string {
    return this.journal.code
  }

  get state(): RoomState {
    return this.journal.state
  }

  get isInUse(): boolean {
    return this.queued > 0 || this.attendance.sockets.size > 0
  }

  /** Whether the state in memory is known to be the latest. */
  get isCurrent(): boolean {
    return !this.services.shared && !this.inDoubt
  }

  view() {
    return roomView(this.code, this.state, this.attendance.present)
  }

  command(device: string, command: Command, { isAllowed, onSaved }: Sender): Promise<Answer> {
    const { clock, dice } = this.services
    const isStalled = () => this.steward.isStalled()
    let allowed: boolean | undefined
    return this.submit((state) => {
      if (wasAccepted(state, device, command.id)) return null
      const decision = decide(state, command, { device, now: clock.now(), dice, isStalled })
      if (isRefusal(decision)) return decision
      allowed ??= isAllowed()
      return allowed ? { command: [device, command.id], ...decision } : refusal('rate_limited')
    }, onSaved)
  }

  /** Never rejects: a fault is answered with `unavailable`. */
  submit(intention: Intention, onSaved?: () => void): Promise<Answer> {
    if (this.queued >= this.services.commandsQueued) return Promise.resolve(refusal('rate_limited'))
    this.queued++
    const answer = this.queue.then(() => this.settle(intention, onSaved))
    this.queue = answer
    return answer
  }

  /** Takes in what other servers have written. False if the store could not be read. */
  async refresh(): Promise<boolean> {
    const answer = await this.submit(() => refusal('stale'))
    return !answer.ok && answer.code === 'stale'
  }

  /** Resolves when all that is queued now has been answered. */
  drained(): Promise<unknown> {
    return this.queue
  }

  attend(device: string, change: 1 | -1): void {
    this.usedAt = this.services.clock.now()
    this.attendance.count(device, change)
    this.settleAttendance()
    this.services.onAttendance(this)
  }

  hear(elsewhere: Elsewhere): void {
    this.attendance.hear(elsewhere)
    this.settleAttendance()
  }

  showSelection(selection: Selection): void {
    this.selection = selection
    this.services.audience.tell(this.code, 'selection', selection)
  }

  private settleAttendance(): void {
    const { present } = this.attendance
    this.attendance.settle(this.state.table, this.services.clock.now())
    if (this.attendance.present !== present)
      this.services.audience.tellHere(this.code, 'room', this.view())
    this.steward.review()
  }

  private async settle(intention: Intention, onSaved?: () => void): Promise<Answer> {
    try {
      let current = this.isCurrent
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        if (this.inDoubt) current = await this.catchUp()
        const before = this.state
        const decision = await intention(before)
        if (decision === null) return OK
        if (isRefusal(decision)) {
          if (current) return decision
          this.inDoubt = true
          continue
        }
        this.inDoubt = true
        if (!(await this.journal.write(decision, this.services.clock.now()))) continue
        this.inDoubt = false
        onSaved?.()
        this.tell(before, 'tell')
        this.services.onWritten(this, before)
        return OK
      }
    } catch (err) {
      if (err instanceof DamagedRoom) this.services.onDamaged(this)
      else if (this.inDoubt) this.steward.restartWait()
      else this.services.log.error({ err, room: this.code }, 'A command failed')
    } finally {
      this.queued--
    }
    return refusal('unavailable')
  }

  private async catchUp(): Promise<true> {
    const before = this.state
    await this.journal.catchUp()
    this.inDoubt = false
    if (this.state !== before) this.tell(before, 'tellHere')
    return true
  }

  /** Pushes what has changed. `room` shows presence, which each server knows for itself. */
  private tell(before: RoomState, reach: 'tell' | 'tellHere'): void {
    const { audience, clock } = this.services
    const { code, state } = this
    if (state.version !== before.version) {
      this.attendance.settle(state.table, clock.now())
      audience.tellHere(code, 'room', this.view())
    }
    const game = state.step === before.step ? null : gameView(state)
    if (game) audience[reach](code, 'game', game)
    const chat = state.chat === before.chat ? [] : state.chat.filter(({ id }) => id > before.seq)
    if (chat.length > 0) audience[reach](code, 'chat', chat)
    this.steward.review()
  }
}
