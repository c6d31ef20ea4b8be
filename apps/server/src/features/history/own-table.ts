import type { OwnTable } from '@tenk/protocol'
import { HOUR_MS } from '../../lib/clock.ts'
import { lookOf } from '../../lib/look.ts'
import type { TableSummary } from '../../rooms/indexing/listing.ts'
import type { Uptime } from '../../scheduler/uptime.ts'
import type { OwnListing } from './store/own-tables.ts'

const iso = (at: number) => new Date(at).toISOString()

/** A table as the player with these holders sees it on their home page. */
export function ownTableOf(
  listing: OwnListing,
  { seats, turn, last, since, pace, turnHours, resting, endsAt, host, night }: TableSummary,
  holders: string[],
  uptime: Uptime,
): OwnTable {
  const isOwn = (holder: string | null) => holder !== null && holders.includes(holder)
  const playing = listing.phase === 'playing'
  const timed = playing && pace === 'slow' && !resting && turnHours
  const alone = seats.every(({ playerId }) => playerId === null || isOwn(playerId))
  // The listings of version 1.1 name no host, who is mostly the first to have sat down.
  const hosts = isOwn(host ?? seats.find(({ playerId }) => playerId)?.playerId ?? null)
  return {
    code: listing.room,
    name: listing.name,
    phase: listing.phase,
    yourTurn: isOwn(listing.to_move),
    yourStart: listing.phase === 'lobby' && pace === 'slow' && hosts && !alone,
    alone,
    night: night !== undefined,
    seats: seats.map(({ name, bot = null, playerId, score = null, ...look }) => {
      return { name, bot, you: isOwn(playerId), score, look: lookOf(look) }
    }),
    toMove: turn ?? null,
    since: iso(playing ? uptime.dateOf(since) : listing.changed_at),
    deadline: timed ? iso(uptime.dateOf(since + turnHours * HOUR_MS)) : null,
    resting: playing && resting === true,
    endsAt: playing && endsAt !== undefined ? iso(uptime.dateOf(endsAt)) : null,
    lastTurn: playing && last ? { seat: last.seat, points: last.bust ? null : last.points } : null,
  }
}

const rankOf = ({ yourTurn, yourStart, alone, phase }: OwnTable) =>
  (yourTurn || yourStart ? 0 : 4) + (alone ? 2 : 0) + (phase === 'playing' ? 0 : 1)

/** The player's turn or start first, then tables with other people, then games in play, then the latest. */
export const byUrgency = (one: OwnTable, other: OwnTable) =>
  rankOf(one) - rankOf(other) || other.since.localeCompare(one.since)
