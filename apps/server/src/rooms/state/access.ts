import { fingerprint, isSameSecret } from '../../lib/fingerprint.ts'
import type { Table } from './schema.ts'
import { takenSeats, unexpired } from './seats.ts'

/** What someone who wants to see a room has to show. */
export interface Pass {
  holders: readonly string[]
  key?: string | null
  /** A club that they were found to belong to. */
  club?: string | null
}

/** Every holder that the table has anything on record of, those with seats first. */
function holdersAt(table: Table): (string | null)[] {
  const { seats, lostSeats, lostRoles, requests, removed, putOut = [], owner, formerHost } = table
  const claims = [...takenSeats(table), ...lostSeats, ...lostRoles, ...seats, ...requests]
  return [...claims.map(({ device }) => device), owner, formerHost, ...removed, ...putOut]
}

/** Those of a player's holders that the table knows. */
export const knownHolders = (table: Table, holders: readonly string[]) =>
  [...new Set(holdersAt(table))].filter((it): it is string => it !== null && holders.includes(it))

/** The one id under which all of a player's devices act in a room. */
export function holderAt(
  table: Table,
  present: ReadonlySet<string>,
  { id, holders }: { id: string; holders: readonly string[] },
): string {
  if (holders.length < 2) return id
  const connected = [id, ...holders.toSorted()].find((holder) => present.has(holder))
  return knownHolders(table, holders)[0] ?? connected ?? id
}

/** Whether one of these holders has a seat or the host's role, or may take either back. */
export function hasClaim(table: Table, holders: readonly string[], now: number): boolean {
  if (table.host !== null && holders.includes(table.host)) return true
  const seats = table.daily ? table.seats : takenSeats(table)
  return [...seats, ...unexpired(table.lostSeats, now), ...unexpired(table.lostRoles, now)].some(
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
  if (!isPutOut && !table.key && !table.daily) return null
  if (hasClaim(table, holders, now) || (key && offerFor(table, key, now))) return null
  if (isPutOut) return 'put_out'
  const hasKey = key && table.key && isSameSecret(key, table.key)
  return hasKey || (club && club === table.club) ? null : 'room_private'
}
