import { fingerprint, isSameSecret } from '../../lib/fingerprint.ts'
import type { RoomState, Table } from './schema.ts'
import { takenSeats, unexpired } from './seats.ts'

/** What someone who wants to see a room has to show. */
export interface Pass {
  holders: readonly string[]
  key?: string | null
  /** A club that they were found to belong to. */
  club?: string | null
}

/** Every holder that a room has anything on record of. */
export function holdersAt({ table, chat, sitters }: RoomState): string[] {
  const { seats, lostSeats, requests, removed, putOut = [] } = table
  const items = [...seats, ...lostSeats, ...requests, ...table.next.stirs, ...chat, ...sitters]
  const roles = [table.owner, table.host, table.openedBy]
  const ids = [...items.map(({ device }) => device), ...roles, ...removed, ...putOut]
  return [...new Set(ids.flatMap((id) => id ?? []))]
}

/** A club's table from format 2 has no key until it is first opened, and is private all the same. */
export const lacksKey = ({ club, key }: Table) => Boolean(club) && key === undefined

/** Whether one of these holders owns the table, has a seat, or may take one back. */
export function hasClaim(table: Table, holders: readonly string[], now: number): boolean {
  if (table.owner !== null && holders.includes(table.owner)) return true
  const seats = table.daily ? table.seats : takenSeats(table)
  return [...seats, ...unexpired(table.lostSeats, now)].some(
    ({ device }) => device !== null && holders.includes(device),
  )
}

/** The open offer of a seat that this key belongs to. */
export function offerFor({ offers }: Table, key: string, now: number) {
  const keyHash = fingerprint(key)
  return offers.find((each) => each.keyHash === keyHash && now < each.expiresAt)
}

/** Why someone may not see a room; null if they may. */
export function barFor(table: Table, { holders, key, club }: Pass, now: number) {
  if (table.closed) return 'room_not_found'
  const isPutOut = table.putOut?.some((device) => holders.includes(device))
  if (!isPutOut && !table.key && !lacksKey(table) && !table.daily) return null
  if (hasClaim(table, holders, now) || (key && offerFor(table, key, now))) return null
  if (isPutOut) return 'put_out'
  const hasKey = key && table.key && isSameSecret(key, table.key)
  return hasKey || (club && club === table.club) ? null : 'room_private'
}
