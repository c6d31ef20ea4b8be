import { MAX_PLAYERS } from '@tenk/rules'
import { policyOf, timesTurns } from '../state/kind.ts'
import { isSeated, peopleAt, seatById, unexpired } from '../state/seats.ts'
import type { StoredSeat, Table } from '../state/state.ts'

/**
 * The table with these seats, and with all that depends on a seat put right. The first to sit owns
 * it, the host's role is lent while the owner has no seat, and stirs, offers and requests go with their seats.
 */
export function reseat(table: Table, seats: StoredSeat[]): Partial<Table> {
  const after = { ...table, seats }
  const seated = (playerId: string | null) =>
    playerId && isSeated(after, playerId) ? playerId : null
  const people = peopleAt(after).sort((a, b) => a.id - b.id)
  const heir = (people.find((seat) => !seat.reserved) ?? people[0])?.playerId ?? null
  const owner = policyOf(table).hasHost ? (table.owner ?? heir) : null
  const isBack = owner !== null && !isSeated(table, owner) && isSeated(after, owner)
  const host = isBack ? owner : (seated(table.host) ?? seated(owner) ?? heir ?? owner)
  const unchanged = ({ seat }: { seat: number }) => {
    const sitter = seatById(after, seat)?.playerId
    return sitter !== undefined && sitter === seatById(table, seat)?.playerId
  }
  // A stir stays after its player has gone, so that a player which sits again need not repeat it.
  const stirs = table.next.stirs.filter(
    ({ playerId }, index, all) => seated(playerId) || index >= all.length - 2 * MAX_PLAYERS,
  )
  return {
    seats,
    owner,
    host: owner === null ? null : host,
    requests: table.requests.filter(unchanged),
    offers: table.offers.filter(unchanged),
    lostSeats: table.lostSeats.filter(({ seat, playerId }) => {
      const sitter = seatById(after, seat)?.playerId
      return sitter !== undefined && sitter !== playerId
    }),
    removed: table.removed.filter((playerId) => !seated(playerId)),
    ...(table.putOut && { putOut: table.putOut.filter((playerId) => !seated(playerId)) }),
    ...(stirs.length < table.next.stirs.length && { next: { ...table.next, stirs } }),
  }
}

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
