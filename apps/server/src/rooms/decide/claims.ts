import { unexpired } from '../state/seats.ts'
import type { Table } from '../state/state.ts'

type Claims = Pick<Table, 'lostSeats' | 'lostRoles'>

/** At slow and club tables, whoever loses a seat or the host's role has until the game's end to notice. */
export function withLastingClaims(table: Table, now: number): Partial<Claims> {
  if (table.pace !== 'slow' && !table.club) return {}
  return {
    lostSeats: unexpired(table.lostSeats, now).map((claim) => ({ ...claim, lasts: true })),
    lostRoles: unexpired(table.lostRoles, now).map((claim) => ({ ...claim, lasts: true })),
  }
}

/** Each claim still has its usual time, so that ending the game at once cannot shake it off. */
export function claimsAfterGame({ lostSeats, lostRoles }: Table): Partial<Claims> {
  if (![...lostSeats, ...lostRoles].some(({ lasts }) => lasts)) return {}
  return {
    lostSeats: lostSeats.map((claim) => ({ ...claim, lasts: undefined })),
    lostRoles: lostRoles.map((claim) => ({ ...claim, lasts: undefined })),
  }
}
