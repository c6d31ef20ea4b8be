import { unexpired } from '../state/seats.ts'
import type { Table } from '../state/state.ts'

/** The earliest are kept, so that passing the role on cannot shake off the first to lose it. */
const LOST_ROLES_KEPT = 4

/** Lets the owner, whose last seat is about to be taken without their consent, have the role back. */
export function withLostRole(table: Table, now: number, forMs: number): Table['lostRoles'] {
  const known = unexpired(table.lostRoles, now)
  if (table.owner === null) return known
  return [...known, { device: table.owner, expiresAt: now + forMs }].slice(0, LOST_ROLES_KEPT)
}

/** The table with the role back, if this device lost it. Whoever lost it after them has no claim any more. */
export function withRoleBack(table: Table, device: string, now: number): Table {
  const known = unexpired(table.lostRoles, now)
  const at = known.findIndex((lost) => lost.device === device)
  return at < 0 ? table : { ...table, owner: device, host: device, lostRoles: known.slice(0, at) }
}
