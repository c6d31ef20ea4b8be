import { timesTurns } from '../state/kind.ts'
import { unexpired } from '../state/seats.ts'
import type { Table } from '../state/state.ts'

type Claims = Partial<Pick<Table, 'lostSeats'>>

/** At slow and club tables, whoever loses a seat has until the game's end to notice. */
export function withLastingClaims(table: Table, now: number): Claims {
  if (!timesTurns(table) && !table.club) return {}
  return { lostSeats: unexpired(table.lostSeats, now).map((claim) => ({ ...claim, lasts: true })) }
}

/** Each claim still has its usual time, so that ending the game at once cannot shake it off. */
export function claimsAfterGame({ lostSeats }: Table): Claims {
  if (!lostSeats.some(({ lasts }) => lasts)) return {}
  return { lostSeats: lostSeats.map((claim) => ({ ...claim, lasts: undefined })) }
}
