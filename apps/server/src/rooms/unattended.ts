import { MINUTE_MS, SECOND_MS, type Clock } from '../lib/clock.ts'
import type { Dice } from '../lib/dice.ts'
import type { Scheduler } from '../scheduler/scheduler.ts'
import type { Uptime } from '../scheduler/uptime.ts'
import type { Effect } from '../store/tables.ts'
import { STALL_MS } from './deadlines.ts'
import type { Decision } from './decide/decision.ts'
import { startGame } from './decide/games.ts'
import { makeMove } from './decide/moves.ts'
import { missTurn, setStandIn } from './decide/stand-ins.ts'
import type { Commit } from './indexing/indexer.ts'
import type { Rooms } from './rooms.ts'
import { peopleAt, seatToMove } from './state/seats.ts'
import { abandonedAt, playsUnattended, turnDeadline } from './state/slow.ts'
import type { RoomState } from './state/state.ts'

const JOB = 'table'
const NIGHT_START_MS = MINUTE_MS
/** A room in memory plays its bots by itself. This often, its job sees to it that it is in memory. */
const BOTS_CHECK_MS = 5 * SECOND_MS

/** What a table does at a running time. */
interface Wait {
  until: number
  act(dice: Dice): Decision
}

function waitOf(state: RoomState): Wait | 'bots' | null {
  const { table, game, waitingSince } = state
  if (!playsUnattended(table)) return null
  if (table.night && !game && !table.closed && peopleAt(table).length > 0)
    return { until: waitingSince + NIGHT_START_MS, act: (dice) => startGame(state, dice) }

  const mover = seatToMove(state)
  if (!mover) return null
  if (mover.bot ?? mover.standIn) return 'bots'
  if (table.night)
    return { until: waitingSince + STALL_MS, act: () => setStandIn(state, mover, 'seat') }
  const endsAt = abandonedAt(state)
  if (endsAt !== null)
    return { until: endsAt, act: (dice) => makeMove(state, { type: 'end' }, 'bot', dice) }
  const until = turnDeadline(state)
  return until === null ? null : { until, act: () => missTurn(state, mover) }
}

/** Two waits with the same name can share a job. */
const nameOf = (wait: ReturnType<typeof waitOf>) =>
  wait === null || wait === 'bots' ? wait : wait.until

export interface UnattendedOptions {
  rooms: Rooms
  scheduler: Scheduler
  uptime: Uptime
  clock: Clock
  dice: Dice
}

/**
 * Keeps slow games and a night's tables going with nobody connected. Each has at most one job, which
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
    if (nameOf(waitOf(after)) === nameOf(waitOf(before))) return undefined
    const { scheduler } = this.options
    const dueAt = this.dueAt(after)
    return [dueAt === null ? scheduler.drop(JOB, code) : scheduler.set(JOB, code, dueAt)]
  }

  private dueAt(state: RoomState): number | null {
    const { clock, uptime } = this.options
    const wait = waitOf(state)
    if (wait === null) return null
    if (wait === 'bots') return uptime.now() + BOTS_CHECK_MS
    const due = wait.until
    // After even a short restart, a night's players have their minute to connect again.
    const graceMs = state.table.night ? this.startedAt + STALL_MS - clock.elapsed() : 0
    return graceMs > 0 ? Math.max(due, uptime.now() + graceMs) : due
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

    const answer = await room.submit((state) => {
      const wait = waitOf(state)
      const isDue = (this.dueAt(state) ?? Infinity) <= uptime.now()
      return wait && wait !== 'bots' && isDue ? wait.act(dice) : null
    })
    return answer.ok ? this.dueAt(room.state) : soon
  }
}
