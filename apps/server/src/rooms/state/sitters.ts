// Those who have had a seat at a table, in the order in which they first sat down. The order says
// whom a lent host outranks, and who follows an owner that stays away.
import { HOUR_MS } from '../../lib/clock.ts'
import type { RoomState, Sitter, Table } from './schema.ts'
import { isSeated } from './seats.ts'

const SITTERS_KEPT = 32
/** How far a sitter's `seenAt` may fall behind. */
export const SEEN_WITHIN_MS = HOUR_MS

export const sitterOf = ({ sitters }: Pick<RoomState, 'sitters'>, device: string | null) =>
  sitters.find((sitter) => sitter.device === device)

/**
 * The list once the seats have changed. A device that is given a seat ranks just behind whoever had
 * it, and one that was removed starts again at the end.
 */
export function withSeats(
  sitters: Sitter[],
  before: Table,
  after: Table,
  seenAt?: number,
): Sitter[] {
  const list = sitters.filter(({ device }) => !after.removed.includes(device))
  for (const { id, device, left } of after.seats.toSorted((a, b) => a.id - b.id)) {
    if (device === null || left || list.some((it) => it.device === device)) continue
    const giver = before.seats.find((seat) => seat.id === id)?.device
    const place = list.findIndex((it) => it.device === giver) + 1
    list.splice(place || list.length, 0, { device, seenAt })
  }
  // The latest go, so that no crowd of new tokens can push an early sitter out.
  const mayGo = ({ device }: Sitter) => device !== after.owner && !isSeated(after, device)
  while (list.length > SITTERS_KEPT) list.splice(list.findLastIndex(mayGo), 1)
  return list
}

/** The list once a device has sent a command. It is the same list if that is no news. */
export function withCommand(sitters: Sitter[], device: string, plays: boolean, at: number) {
  const sitter = sitterOf({ sitters }, device)
  if (!sitter) return sitters
  const isNews = (plays && !sitter.played) || at >= (sitter.seenAt ?? -Infinity) + SEEN_WITHIN_MS
  if (!isNews) return sitters
  const played = plays || sitter.played ? true : undefined
  return sitters.map((it): Sitter => (it === sitter ? { device, played, seenAt: at } : it))
}

/** Makes one of the entries that have the same device, in the place of the earliest. */
export function joinSitters(sitters: Sitter[]): Sitter[] {
  return [...new Set(sitters.map(({ device }) => device))].map((device) => {
    const same = sitters.filter((it) => it.device === device)
    const times = same.flatMap(({ seenAt }) => seenAt ?? [])
    const seenAt = times.length > 0 ? Math.max(...times) : undefined
    return { device, played: same.find(({ played }) => played)?.played, seenAt }
  })
}

/** While the host's role is lent: those who sat here before its holder. */
export function seniorsOfHost({ table: { host, owner }, sitters }: RoomState): string[] {
  if (host === owner) return []
  const devices = sitters.map(({ device }) => device)
  const place = devices.indexOf(host ?? '')
  return place < 0 ? devices : devices.slice(0, place)
}

/** Of those who have a seat, the one who has played here longest, apart from the owner. */
export const successorOf = ({ table, sitters }: RoomState) =>
  sitters.find(({ device, played }) => played && device !== table.owner && isSeated(table, device))
