// Those who have had a seat at a table, in the order in which they first sat down. The order says
// whom a lent host outranks, and who follows an owner that stays away.
import { HOUR_MS } from '../../lib/clock.ts'
import { policyOf } from './kind.ts'
import type { RoomState, Sitter, Table } from './schema.ts'
import { isSeated, seatById } from './seats.ts'

const SITTERS_KEPT = 32
/** How far a sitter's `seenAt` may fall behind. */
export const SEEN_WITHIN_MS = HOUR_MS

export const sitterOf = ({ sitters }: Pick<RoomState, 'sitters'>, playerId: string | null) =>
  sitters.find((sitter) => sitter.playerId === playerId)

/**
 * The list once the seats have changed. A player that is given a seat ranks just behind whoever had
 * it, and one that was removed starts again at the end.
 */
export function withSeats(
  sitters: Sitter[],
  before: Table,
  after: Table,
  seenAt?: number,
): Sitter[] {
  const list = sitters.filter(({ playerId }) => !after.removed.includes(playerId))
  for (const { id, playerId, left } of after.seats.toSorted((a, b) => a.id - b.id)) {
    if (playerId === null || left || list.some((it) => it.playerId === playerId)) continue
    const giver = before.seats.find((seat) => seat.id === id)?.playerId
    const place = list.findIndex((it) => it.playerId === giver) + 1
    list.splice(place || list.length, 0, { playerId, seenAt })
  }
  // The latest go, so that no crowd of new tokens can push an early sitter out.
  const mayGo = ({ playerId }: Sitter) => playerId !== after.owner && !isSeated(after, playerId)
  while (list.length > SITTERS_KEPT) list.splice(list.findLastIndex(mayGo), 1)
  return list
}

/** The list once a player has sent a command. It is the same list if that is no news. */
export function withCommand(sitters: Sitter[], playerId: string, plays: boolean, at: number) {
  const sitter = sitterOf({ sitters }, playerId)
  if (!sitter) return sitters
  const isNews = (plays && !sitter.played) || at >= (sitter.seenAt ?? -Infinity) + SEEN_WITHIN_MS
  if (!isNews) return sitters
  const played = plays || sitter.played ? true : undefined
  return sitters.map((it): Sitter => (it === sitter ? { playerId, played, seenAt: at } : it))
}

/** Makes one of the entries that have the same player, in the place of the earliest. */
export function joinSitters(sitters: Sitter[]): Sitter[] {
  return [...new Set(sitters.map(({ playerId }) => playerId))].map((playerId) => {
    const same = sitters.filter((it) => it.playerId === playerId)
    const times = same.flatMap(({ seenAt }) => seenAt ?? [])
    const seenAt = times.length > 0 ? Math.max(...times) : undefined
    return { playerId, played: same.find(({ played }) => played)?.played, seenAt }
  })
}

/** While the host's role is lent: those who sat here before its player. */
export function seniorsOfHost({ table: { host, owner }, sitters }: RoomState): string[] {
  if (host === owner) return []
  const playerIds = sitters.map(({ playerId }) => playerId)
  const place = playerIds.indexOf(host ?? '')
  return place < 0 ? playerIds : playerIds.slice(0, place)
}

/** Of those who have a seat, the one who has played here longest, apart from the owner. */
export const successorOf = ({ table, sitters }: RoomState) =>
  sitters.find(
    ({ playerId, played }) => played && playerId !== table.owner && isSeated(table, playerId),
  )

/** A game that starts by itself can be left to someone who never came. */
export function isWalkover(state: RoomState): boolean {
  const { table, game, last, turns } = state
  if (!policyOf(table).startsByItself || last?.type !== 'quit' || !turns) return false
  const winner = seatById(table, table.match?.players[game?.winner ?? -1]?.seat ?? 0)
  return winner !== undefined && !sitterOf(state, winner.playerId)?.played
}
