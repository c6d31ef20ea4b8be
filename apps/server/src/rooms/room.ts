import { refusal, type Answer, type ClockPush, type Command, type Selection } from '@tenk/protocol'
import type { Allowance } from '../lib/allowance.ts'
import type { Clock } from '../lib/clock.ts'
import type { Dice } from '../lib/dice.ts'
import type { Logger } from '../lib/log.ts'
import type { Uptime } from '../scheduler/uptime.ts'
import { CommandQueue, type Backlog } from './command-queue.ts'
import { isRefusal, type Decision } from './decide/decision.ts'
import { decide } from './decide/index.ts'
import type { Gathering } from './gathering.ts'
import type { Indexer } from './indexing/indexer.ts'
import { UnreadableRoom, type Journal } from './journal.ts'
import { Presence, Attendance, type Elsewhere } from './presence.ts'
import { phaseOf, wasAccepted, type Entry, type RoomState } from './state/state.ts'
import { roomView } from './state/views.ts'
import { clockView, stallsAt, waitOf, type Timing } from './waits.ts'

const OK: Answer = { ok: true }
/** How often a command is decided again after losing its place in the log to another server. */
const ATTEMPTS = 16

export interface RoomOptions {
  clock: Clock
  dice: Dice
  log: Logger
  backlog: Backlog
  gathering: Gathering
  indexer: Indexer
  uptime: Uptime
  botPaceMs: number
  movesPerGame: number
  renamesPerSeat: number
  /** The bytes that each address may still have the store keep. */
  storedBytes: Allowance
  /** Other servers write to the same store, so what is in memory may be behind. */
  shared: boolean
}

/** What a room reports. It calls nothing else, so it knows neither its sockets nor its timers. */
export interface RoomListener {
  /** The state has changed: by a commit made here, or by reading those of other servers. */
  changed(before: RoomState, savedHere: boolean): void
  /** A socket came or went, on this server or another. `shown` if the `room` push would differ. */
  presenceChanged(shown: boolean, here: boolean): void
  waitRestarted(): void
  selected(selection: Selection): void
  unreadable(): void
}

interface Sender {
  /** The device. */
  id: string
  address: string
  /** Asked once, and only for a command that would be accepted. */
  isAllowed: () => boolean
}

/** Decides at once, so that nothing can hold up the queue. Null means that there is nothing to do. */
export type Task = (state: RoomState, dice: Dice, now: number) => Decision | null

/** A room in memory: a cache of its log. It decides one thing at a time, saves, and then reports. */
export class Room implements Timing {
  readonly presence: Presence
  readonly queue: CommandQueue
  readonly botPaceMs: number
  // These three are times of `Clock.elapsed`.
  usedAt: number
  waitingSince: number
  hostSince: number

  private selected: Selection | null = null
  /** A write's outcome is unknown, so the store must be read before anything is decided. */
  private inDoubt = false
  /** The address of the last command. What the table does by itself counts against it too. */
  private payer: string | null = null

  constructor(
    private readonly journal: Journal,
    private readonly options: RoomOptions,
    private readonly listener: RoomListener,
  ) {
    this.usedAt = this.hostSince = options.clock.elapsed()
    this.waitingSince = Math.min(this.usedAt, this.elapsedAt(journal.state.waitingSince))
    this.botPaceMs = options.botPaceMs
    this.presence = new Presence(this.usedAt)
    this.queue = new CommandQueue(options.backlog)
  }

  get code(): string {
    return this.journal.code
  }

  get state(): RoomState {
    return this.journal.state
  }

  get isInUse(): boolean {
    return this.queue.size > 0 || this.presence.sockets.size > 0
  }

  /** Whether the state in memory is known to be the latest. */
  get isCurrent(): boolean {
    return !this.options.shared && !this.inDoubt
  }

  /** The game in play has room for one more move: the one that ends it. */
  get isAtMoveLimit(): boolean {
    return phaseOf(this.state) === 'playing' && this.state.moves >= this.options.movesPerGame - 1
  }

  /** What was last picked on this server, while those dice lie on the table. */
  get selection(): Selection | null {
    const { selected, state } = this
    return selected && selected.step >= state.diceStep ? { ...selected, step: state.step } : null
  }

  view() {
    return roomView(this.code, this.state, this.presence.present, this.options.uptime.now())
  }

  /** Null when there is nothing to say. */
  clockView(wait = waitOf(this)): ClockPush | null {
    return clockView(this, this.options.clock.elapsed(), wait)
  }

  command(playerId: string, command: Command, sender: Sender): Promise<Answer> {
    const { clock, uptime, dice, renamesPerSeat } = this.options
    const isStalled = () => stallsAt(this) <= clock.elapsed()
    const sent: Entry['command'] =
      sender.id === playerId ? [playerId, command.id] : [playerId, command.id, sender.id]
    let allowed: boolean | undefined
    return this.play((state) => {
      if (wasAccepted(state, sender.id, command.id)) return null
      const { present } = this.presence
      const decision = decide(state, command, {
        playerId,
        now: uptime.now(),
        dice,
        present,
        isStalled,
        renamesPerSeat,
      })
      if (isRefusal(decision)) return decision
      if (decision.move && !decision.game?.over && this.isAtMoveLimit) return refusal('wrong_phase')
      allowed ??= sender.isAllowed()
      if (!allowed) return refusal('rate_limited')
      this.payer = sender.address
      return { command: sent, ...decision }
    })
  }

  /** Never rejects: a fault is answered with `unavailable`. */
  submit(task: Task, after?: Promise<void> | null): Promise<Answer> {
    if (this.queue.isFull) return Promise.resolve(refusal('rate_limited'))
    return this.queue.add(() => this.run(task), after)
  }

  /** Submits what happens at the table itself, which in a crowd waits for other tables' moves. */
  play(task: Task): Promise<Answer> {
    return this.submit(task, this.options.gathering.join(this.code))
  }

  /** Takes in what other servers have written. False if the store could not be read. */
  async refresh(): Promise<boolean> {
    return (await this.submit(() => null)).ok
  }

  /** Counts a socket of this player. */
  enter(playerId: string, inView: boolean): Attendance {
    return new Attendance(inView, (sockets, viewing) => {
      this.usedAt = this.options.clock.elapsed()
      this.presence.count(playerId, sockets, viewing)
      this.updatePresence(true)
    })
  }

  setElsewhere(elsewhere: Elsewhere): void {
    this.presence.setElsewhere(elsewhere)
    this.updatePresence(false)
  }

  select(hold: number[]): void {
    this.selected = { step: this.state.step, hold }
    this.listener.selected(this.selected)
  }

  /** The store has failed, so the player to move may have been kept from moving. */
  restartWait(): void {
    this.waitingSince = this.options.clock.elapsed()
    this.listener.waitRestarted()
  }

  /** A running time on the scale of `Clock.elapsed`. */
  elapsedAt(runningTime: number): number {
    const { clock, uptime } = this.options
    return clock.elapsed() - (uptime.now() - runningTime)
  }

  private updatePresence(here: boolean): void {
    const { present } = this.presence
    this.presence.update(this.state, this.options.clock.elapsed())
    this.listener.presenceChanged(this.presence.present !== present, here)
  }

  private async run(task: Task): Promise<Answer> {
    const { clock, uptime, dice, log, indexer, storedBytes } = this.options
    try {
      let current = this.isCurrent
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        if (this.inDoubt) current = await this.catchUp()
        const before = this.state
        const moment = { at: clock.now(), runningTime: uptime.now() }
        const decision = task(before, dice, moment.runningTime)
        const writes = decision !== null && !isRefusal(decision)
        // An answer that writes nothing holds only if it was made on the latest state.
        if (!writes && current) return decision ?? OK
        this.inDoubt = true
        if (!writes) continue
        if (!(await this.journal.write(decision, moment, indexer))) continue
        this.inDoubt = false
        if (this.payer !== null) storedBytes.spend(this.payer, this.journal.keptBytes)
        this.report(before, true)
        return OK
      }
    } catch (err) {
      if (err instanceof UnreadableRoom) this.listener.unreadable()
      else if (this.inDoubt) this.restartWait()
      else log.error({ err, room: this.code }, 'A command failed')
    }
    return refusal('unavailable')
  }

  private async catchUp(): Promise<true> {
    const before = this.state
    await this.journal.catchUp()
    this.inDoubt = false
    if (this.state !== before) this.report(before, false)
    return true
  }

  private report(before: RoomState, savedHere: boolean): void {
    const { table, version, waitingSince, diceStep } = this.state
    const now = this.options.clock.elapsed()
    if (waitingSince !== before.waitingSince || diceStep !== before.diceStep) {
      this.waitingSince = savedHere
        ? now
        : Math.max(this.waitingSince, Math.min(now, this.elapsedAt(waitingSince)))
    }
    if (table.host !== before.table.host) this.hostSince = now
    if (version !== before.version) this.presence.update(this.state, now)
    this.listener.changed(before, savedHere)
  }
}
