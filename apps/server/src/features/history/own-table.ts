import type { OwnTable } from '@tenk/protocol'
import { HOUR_MS } from '../../lib/clock.ts'
import { lookOf } from '../../lib/look.ts'
import type { TableSummary } from '../../rooms/indexing/listing.ts'
import { kindOf, timesTurns } from '../../rooms/state/kind.ts'
import type { Uptime } from '../../scheduler/uptime.ts'
import type { OwnListing } from './store/own-tables.ts'

const iso = (at: number) => new Date(at).toISOString()

/** A table as a player sees it on their home page. `isYou` picks their seats, or one person's. */
export function ownTableOf(
  listing: OwnListing,
  summary: TableSummary,
  playerId: string,
  isYou: (seat: TableSummary['seats'][number]) => boolean,
  uptime: Uptime,
): OwnTable {
  const { seats, turn, last, since, turnHours, resting, endsAt, host } = summary
  const mover = seats[turn ?? -1]
  const playing = listing.phase === 'playing'
  const timed = playing && timesTurns(summary) && !resting && turnHours
  const alone = seats.every((seat) => seat.playerId === null || seat.playerId === playerId)
  // The listings of version 1.1 name no host, who is mostly the first to have sat down.
  const hosts = (host ?? seats.find((seat) => seat.playerId)?.playerId) === playerId
  return {
    code: listing.room,
    name: listing.name,
    phase: listing.phase,
    yourTurn: listing.to_move === playerId && mover !== undefined && isYou(mover),
    yourStart: listing.phase === 'lobby' && timesTurns(summary) && hosts && !alone,
    alone,
    night: kindOf(summary) === 'night',
    seats: seats.map((seat) => {
      const { name, bot = null, score = null } = seat
      return { name, bot, you: isYou(seat), score, look: lookOf(seat) }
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
