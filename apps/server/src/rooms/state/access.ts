import { fingerprint, isSameSecret } from '../../lib/fingerprint.ts'
import { policyOf } from './kind.ts'
import type { RoomState, Table } from './schema.ts'
import { takenSeats, unexpired } from './seats.ts'

/** What someone who wants to see a room has to show. */
export interface Pass {
  playerId: string | null
  key?: string | null
  /** A club that they were found to belong to. */
  club?: string | null
}

/** Every player that a room has anything on record of. */
export function playerIdsAt({ table, chat, sitters }: RoomState): string[] {
  const { seats, lostSeats, requests, removed, putOut = [] } = table
  const items = [...seats, ...lostSeats, ...requests, ...table.next.stirs, ...chat, ...sitters]
  const roles = [table.owner, table.host, table.openedBy]
  const ids = [...items.map(({ playerId }) => playerId), ...roles, ...removed, ...putOut]
  return [...new Set(ids.flatMap((id) => id ?? []))]
}

/** A club's table from format 2 has no key until it is first opened, and is private all the same. */
export const lacksKey = ({ club, key }: Table) => Boolean(club) && key === undefined

/** Whether this player owns the table, has a seat, or may take one back. */
export function hasClaim(table: Table, playerId: string | null, now: number): boolean {
  if (playerId === null) return false
  if (table.owner === playerId) return true
  const seats = policyOf(table).admits === 'players' ? table.seats : takenSeats(table)
  return [...seats, ...unexpired(table.lostSeats, now)].some((it) => it.playerId === playerId)
}

/** The open offer of a seat that this key belongs to. */
export function offerFor({ offers }: Table, key: string, now: number) {
  const keyHash = fingerprint(key)
  return offers.find((each) => each.keyHash === keyHash && now < each.expiresAt)
}

/** Why someone may not see a room; null if they may. */
export function barFor(table: Table, { playerId, key, club }: Pass, now: number) {
  if (table.closed) return 'room_not_found'
  const isPutOut = playerId !== null && table.putOut?.includes(playerId)
  if (!isPutOut && !table.key && !lacksKey(table) && policyOf(table).admits === 'guests')
    return null
  if (hasClaim(table, playerId, now) || (key && offerFor(table, key, now))) return null
  if (isPutOut) return 'put_out'
  const hasKey = key && table.key && isSameSecret(key, table.key)
  return hasKey || (club && club === table.club) ? null : 'room_private'
}
