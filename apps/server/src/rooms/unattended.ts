import { SECOND_MS, type Clock } from '../lib/clock.ts'
import type { Dice } from '../lib/dice.ts'
import type { Scheduler } from '../scheduler/scheduler.ts'
import type { Uptime } from '../scheduler/uptime.ts'
import type { Effect } from '../store/tables.ts'
import type { Commit } from './indexing/indexer.ts'
import { Presence } from './presence.ts'
import type { Rooms } from './rooms.ts'
import { policyOf } from './state/kind.ts'
import type { RoomState } from './state/state.ts'
import { endWait, STALL_MS, waitOf, type Wait } from './waits.ts'

const JOB = 'table'
/** A room in memory plays its bots by itself. This often, its job sees to it that it is in memory. */
const BOTS_CHECK_MS = 5 * SECOND_MS

const NOBODY = new Presence(0)
const elapsedAt = (runningTime: number) => runningTime

/** What a table waits for with nobody connected, in running time. */
function storedWait(state: RoomState): Wait | null {
  const { waitingSince } = state
  return waitOf({ state, presence: NOBODY, waitingSince, hostSince: 0, botPaceMs: 0, elapsedAt })
}

const shareJob = (one: Wait | null, other: Wait | null) =>
  one?.event === other?.event && (one?.event === 'botMove' || one?.at === other?.at)

export interface UnattendedOptions {
  rooms: Rooms
  scheduler: Scheduler
  uptime: Uptime
  clock: Clock
  dice: Dice
}

/**
 * Keeps slow games, a night's tables and strangers' going with nobody connected. Each has at most one job, which
 * is set in the commit that calls for it, so a table that waits needs no place in memory.
 */
export class Unattended {
  private readonly startedAt: number

  constructor(private readonly options: UnattendedOptions) {
    this.startedAt = options.clock.elapsed()
  }

  start(): void {
    this.options.rooms.onCommit((commit) => this.setJob(commit))
    this.options.scheduler.handle(JOB, ({ key }) => this.run(key))
  }

  private setJob({ code, before, after }: Commit): Effect[] | undefined {
    const wait = storedWait(after)
    if (shareJob(wait, storedWait(before))) return undefined
    const { scheduler } = this.options
    const dueAt = this.dueAt(wait, after)
    return [dueAt === null ? scheduler.drop(JOB, code) : scheduler.set(JOB, code, dueAt)]
  }

  private dueAt(wait: Wait | null, { table }: RoomState): number | null {
    const { clock, uptime } = this.options
    if (wait === null) return null
    if (wait.event === 'botMove') return uptime.now() + BOTS_CHECK_MS
    // After even a short restart, the players have their minute to connect again.
    const isForThem = wait.event === 'start' || wait.event === 'standIn' || policyOf(table).paired
    const graceMs = isForThem ? this.startedAt + STALL_MS - clock.elapsed() : 0
    return graceMs > 0 ? Math.max(wait.at, uptime.now() + graceMs) : wait.at
  }

  /** What is due is judged in the room's queue, on its latest state, so it is done once. */
  private async run(code: string): Promise<number | null> {
    const { rooms, uptime, dice } = this.options
    const room = await rooms.find(code)
    if (room === 'room_not_found') return null
    if (room === 'room_damaged') throw new Error(`Room ${code} cannot be read.`)
    const soon = uptime.now() + BOTS_CHECK_MS
    if (room === 'unavailable') return soon
    if (!room.state.game && !(await rooms.nextDice.renew(room))) return soon

    // The clock of a pair is that of whoever is there, and their server's timers keep it.
    const isAttended = () => policyOf(room.state.table).paired && room.presence.present.size > 0
    const answer = await room.submit((state) => {
      const wait = storedWait(state)
      const isDue = (this.dueAt(wait, state) ?? Infinity) <= uptime.now()
      return wait && isDue && !isAttended() ? endWait(wait, room, dice) : null
    })
    if (!answer.ok) return soon
    const dueAt = this.dueAt(storedWait(room.state), room.state)
    return dueAt !== null && isAttended() ? Math.max(dueAt, soon) : dueAt
  }
}
