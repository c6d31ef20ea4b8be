// What a table waits for. It follows from the state and is never stored. A room's timers ask with
// those who are connected, and its job asks as if nobody were.
import { ARRIVAL_SECONDS, BOT_PAUSES, DEFAULT_BOT_SPEED, type ClockPush } from '@tenk/protocol'
import { botWaitMs } from '@tenk/rules'
import { MINUTE_MS, SECOND_MS } from '../lib/clock.ts'
import type { Dice } from '../lib/dice.ts'
import type { Decision } from './decide/decision.ts'
import { callOff, startGame } from './decide/games.ts'
import { dropAbsent, missPairTurn, startPair } from './decide/pair.ts'
import { missTurn, setStandIn } from './decide/stand-ins.ts'
import type { Presence } from './presence.ts'
import { policyOf } from './state/kind.ts'
import { peopleAt, seatToMove } from './state/seats.ts'
import { abandonedAt, SLOW_STALL_MS, turnDeadline, turnLimitMs } from './state/slow.ts'
import type { RoomState } from './state/state.ts'

/** How long a table waits for someone: to move, or to arrive for a game that starts by itself. */
export const STALL_MS = MINUTE_MS
/** How long the last to arrive has to stir the dice. */
const STIR_MS = SECOND_MS
const ARRIVAL_MS = ARRIVAL_SECONDS * SECOND_MS
// A stranger who leaves costs the other one clock, a stand-in's turn and a last chance: under a minute.
const PAIR_STAND_IN_MS = 400
const LAST_CHANCE_MS = 20 * SECOND_MS

/** What a wait follows from. Its times are on one scale, which setting the machine's clock does not move. */
export interface Timing {
  state: RoomState
  presence: Presence
  /** When the table began to wait for the move that is due. */
  waitingSince: number
  /** When the host's role last changed hands. */
  hostSince: number
  botPaceMs: number
  /** A running time on this scale. */
  elapsedAt(runningTime: number): number
}

/** What happens at a time, unless someone acts first. */
export interface Wait {
  event: 'start' | 'noShow' | 'callOff' | 'botMove' | 'timeOut' | 'standIn' | 'abandon'
  at: number
}

/** The last move, or when play resumed, so that a pause or a restart is charged to nobody. */
const countedFrom = ({ waitingSince, presence }: Timing) =>
  Math.max(waitingSince, presence.awakeSince ?? waitingSince)

const isLeftAlone = ({ table, game }: RoomState) =>
  game ? !game.over && game.scores.length === 1 : peopleAt(table).length === 1

function startsAt(timing: Timing): number {
  const { state, presence } = timing
  const ids = peopleAt(state.table).map(({ playerId }) => playerId ?? '')
  if (!ids.every((id) => presence.present.has(id))) return countedFrom(timing) + STALL_MS
  const stirred = ids.every((id) => state.table.next.stirs.some((it) => it.playerId === id))
  return presence.changedAt + (stirred ? 0 : STIR_MS)
}

/** What a pair waits for before a game, and after one. */
function waitOfPair(timing: Timing): Wait | null {
  const { state, presence } = timing
  const people = peopleAt(state.table)
  const again = state.table.pair?.again ?? []
  if (people.length < 2 || (state.game && again.length < 2)) return null
  if (people.every(({ playerId }) => presence.present.has(playerId ?? '')))
    return { event: 'start', at: startsAt(timing) }
  return state.game ? null : { event: 'noShow', at: countedFrom(timing) + ARRIVAL_MS }
}

/** The pause before the next move of a bot or stand-in. No player can shorten a stand-in's. */
export function botPauseMs({ state, botPaceMs }: Timing): number {
  if (policyOf(state.table).paired) return Math.min(botPaceMs, PAIR_STAND_IN_MS)
  const pauses = BOT_PAUSES[state.table.botSpeed ?? DEFAULT_BOT_SPEED]
  if (!seatToMove(state)?.bot) return botPaceMs * Math.max(pauses, 1)
  return state.skipped ? 0 : botPaceMs * pauses
}

export function waitOf(timing: Timing): Wait | null {
  const { state, presence } = timing
  const { table } = state
  const policy = policyOf(table)
  if (table.closed || (presence.awakeSince === null && !policy.playsUnattended)) return null
  if (policy.paired && (state.game?.over ?? true)) return waitOfPair(timing)
  if (policy.startsByItself) {
    if (isLeftAlone(state)) return { event: 'callOff', at: timing.waitingSince }
    if (!state.game && peopleAt(table).length > 0) return { event: 'start', at: startsAt(timing) }
  }

  const mover = seatToMove(state)
  if (!mover || policy.clock === null) return null
  const since = countedFrom(timing)
  if (mover.playerId === null || mover.standIn)
    return { event: 'botMove', at: since + botWaitMs(botPauseMs(timing), state.last) }
  if (policy.clock === 'turn') {
    const [due, endsAt] = [turnDeadline(state), abandonedAt(state)]
    if (due !== null) return { event: 'timeOut', at: timing.elapsedAt(due) }
    return endsAt === null ? null : { event: 'abandon', at: timing.elapsedAt(endsAt) }
  }
  // A stranger who has left does not get their time again when the other reloads.
  const leftAt = (policy.paired ? presence.awaySince(mover.playerId) : null) ?? since
  const from = Math.max(timing.waitingSince, Math.min(since, leftAt))
  if (policy.paired && mover.missed) return { event: 'timeOut', at: from + LAST_CHANCE_MS }
  if (table.clockSeconds !== null)
    return { event: 'timeOut', at: from + table.clockSeconds * SECOND_MS }
  // Nobody decides on this stand-in, so a locked phone has its whole minute to be called.
  return policy.standsInByItself ? { event: 'standIn', at: since + STALL_MS } : null
}

/** What a table does once its wait is over. Null for a bot's move, which has to be chosen. */
export function endWait({ event }: Wait, { state, presence }: Timing, dice: Dice): Decision | null {
  const { paired } = policyOf(state.table)
  if (event === 'start') return (paired ? startPair : startGame)(state, dice)
  if (event === 'noShow') return dropAbsent(state, presence.present)
  if (event === 'callOff' || event === 'abandon') return callOff(state, dice)
  const mover = seatToMove(state)
  if (!mover || event === 'botMove') return null
  if (event === 'standIn') return setStandIn(state, mover, 'seat')
  return paired ? missPairTurn(state, mover, dice) : missTurn(state, mover)
}

/** From when on the others may call a stand-in for the player to move. With a clock, they have all of its time. */
export function stallsAt(timing: Timing): number {
  const { state, presence } = timing
  const { table } = state
  const { clock, standsInByItself } = policyOf(table)
  const mover = seatToMove(state)
  if (!mover?.playerId || mover.standIn || clock === null || standsInByItself) return Infinity
  if (clock === 'turn')
    return turnLimitMs(table) === null ? timing.waitingSince + SLOW_STALL_MS : Infinity
  if (presence.awakeSince === null || table.clockSeconds !== null) return Infinity
  return Math.min(countedFrom(timing), presence.awaySince(mover.playerId) ?? Infinity) + STALL_MS
}

/** Null when there is nothing to say. */
export function clockView(timing: Timing, now: number, wait = waitOf(timing)): ClockPush | null {
  const { step } = timing.state
  const stalled = stallsAt(timing) <= now
  const leftMs = wait ? Math.max(0, Math.round(wait.at - now)) : 0
  if (wait?.event === 'timeOut') return { step, remainingMs: leftMs, stalled }
  if (wait?.event === 'abandon') return { step, remainingMs: null, stalled, endsInMs: leftMs }
  return stalled ? { step, remainingMs: null, stalled } : null
}
