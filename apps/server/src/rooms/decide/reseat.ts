import { MAX_PLAYERS } from '@tenk/rules'
import { isSeated, peopleAt, seatById } from '../state/seats.ts'
import type { StoredSeat, Table } from '../state/state.ts'

/**
 * The table with these seats, and with all that depends on a seat put right. The first to sit owns
 * it, the host's role is lent while the owner has no seat, and stirs, offers and requests go with their seats.
 */
export function reseat(table: Table, seats: StoredSeat[]): Partial<Table> {
  const after = { ...table, seats }
  const seated = (device: string | null) => (device && isSeated(after, device) ? device : null)
  const people = peopleAt(after).sort((a, b) => a.id - b.id)
  const heir = (people.find((seat) => !seat.reserved) ?? people[0])?.device ?? null
  const owner = table.night || table.daily ? null : (table.owner ?? heir)
  const isBack = owner !== null && !isSeated(table, owner) && isSeated(after, owner)
  const host = isBack ? owner : (seated(table.host) ?? seated(owner) ?? heir ?? owner)
  const unchanged = ({ seat }: { seat: number }) => {
    const holder = seatById(after, seat)?.device
    return holder !== undefined && holder === seatById(table, seat)?.device
  }
  // A stir stays after its device has gone, so that a device which sits again need not repeat it.
  const stirs = table.next.stirs.filter(
    ({ device }, index, all) => seated(device) || index >= all.length - 2 * MAX_PLAYERS,
  )
  return {
    seats,
    owner,
    host: owner === null ? null : host,
    requests: table.requests.filter(unchanged),
    offers: table.offers.filter(unchanged),
    lostSeats: table.lostSeats.filter(({ seat, device }) => {
      const holder = seatById(after, seat)?.device
      return holder !== undefined && holder !== device
    }),
    removed: table.removed.filter((device) => !seated(device)),
    ...(table.putOut && { putOut: table.putOut.filter((device) => !seated(device)) }),
    ...(stirs.length < table.next.stirs.length && { next: { ...table.next, stirs } }),
  }
}
