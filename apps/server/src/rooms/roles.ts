// How a table's roles follow who is there. Times are those of `Clock.elapsed`, but for `now`.
import { DAY_MS, MINUTE_MS } from '../lib/clock.ts'
import { timesTurns } from './state/kind.ts'
import { isSeated, peopleAt } from './state/seats.ts'
import { SEEN_WITHIN_MS, sitterOf, successorOf } from './state/sitters.ts'
import { SLOW_STALL_MS } from './state/slow.ts'
import { phaseOf, type Entry, type RoomState } from './state/state.ts'
import type { Timing } from './waits.ts'

const LEND_HOST_MS = 2 * MINUTE_MS
const OWNER_GONE_MS = 30 * DAY_MS

/** An entry that is to be written at a time. */
interface Due {
  at: number
  entry(now: number): Entry
}

const withSeen = ({ sitters }: RoomState, isSeen: (playerId: string) => boolean, now: number) =>
  sitters.map((it) =>
    isSeen(it.playerId) || it.seenAt === undefined ? { ...it, seenAt: now } : it,
  )

/** Notes who is connected. Someone who has not been noted yet is away from now on. */
function sighting(timing: Timing): Due | null {
  const { state, presence } = timing
  let seenAt = Infinity
  for (const sitter of state.sitters) {
    if (sitter.seenAt === undefined) seenAt = -Infinity
    else if (presence.sockets.has(sitter.playerId)) seenAt = Math.min(seenAt, sitter.seenAt)
  }
  if (seenAt === Infinity) return null
  const isHere = (playerId: string) => presence.present.has(playerId)
  return {
    at: timing.elapsedAt(seenAt) + SEEN_WITHIN_MS,
    entry: (now) => ({ sitters: withSeen(state, isHere, now), quiet: true }),
  }
}

function succession(timing: Timing): Due | null {
  const { state, presence } = timing
  const owner = sitterOf(state, state.table.owner)
  if (owner?.seenAt === undefined || presence.present.has(owner.playerId)) return null
  const heir = successorOf(state)?.playerId
  if (heir === undefined) return null
  return {
    at: timing.elapsedAt(owner.seenAt) + OWNER_GONE_MS,
    entry(now) {
      // The heir has 30 days too, and is not followed by the one who has gone.
      const sitters = withSeen(state, (playerId) => playerId === heir, now).map((it) =>
        it.playerId === owner.playerId ? { ...it, played: undefined } : it,
      )
      return { table: { owner: heir }, sitters, quiet: true }
    },
  }
}

function lending(timing: Timing): Due | null {
  const { state, presence, hostSince } = timing
  const { table } = state
  const { owner, host } = table
  const to = (playerId: string | null, at: number) => ({
    at,
    entry: () => ({ table: { host: playerId } }),
  })
  if (host === null) return null
  if (owner !== null && owner !== host && presence.sockets.has(owner) && isSeated(table, owner))
    return to(owner, -Infinity)

  const awaySince = presence.awaySince(host)
  if (awaySince === null || presence.awakeSince === null) return null
  const here = peopleAt(table).filter(({ playerId }) => playerId && presence.present.has(playerId))
  // Someone who has only reserved gets no say over a game that others are playing.
  const players = here.filter((seat) => !seat.reserved)
  const fit = players.length > 0 || phaseOf(state) === 'playing' ? players : here
  const deputy = state.sitters.find(({ playerId }) =>
    fit.some((seat) => seat.playerId === playerId),
  )
  if (!deputy) return null
  if (timesTurns(table)) {
    const seenAt = sitterOf(state, host)?.seenAt
    return seenAt === undefined
      ? null
      : to(deputy.playerId, timing.elapsedAt(seenAt) + SLOW_STALL_MS)
  }
  // Servers that cannot hear each other must not pass the role back and forth without pause.
  return to(deputy.playerId, Math.max(awaySince, hostSince) + LEND_HOST_MS)
}

/** What is due next. Only a server that has a socket in the room acts, and a table without a host has nothing. */
export function nextRoleChange(timing: Timing): Due | null {
  if (timing.presence.sockets.size === 0 || timing.state.table.owner === null) return null
  let next = sighting(timing)
  for (const due of [succession(timing), lending(timing)]) {
    if (due && due.at < (next?.at ?? Infinity)) next = due
  }
  return next
}
