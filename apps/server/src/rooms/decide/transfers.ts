import { refusal, SEAT_OFFER_MINUTES } from '@tenk/protocol'
import { MINUTE_MS } from '../../lib/clock.ts'
import { fingerprint } from '../../lib/fingerprint.ts'
import { changeSeat, isSeated, seatById, seatToMove } from '../state/seats.ts'
import type { Entry, RoomState, StoredSeat, Table } from '../state/state.ts'
import type { Decider } from './decision.ts'
import { reseat } from './seating.ts'

const REQUESTS_KEPT = 10

/** The host's role goes with a device's last seat. */
function moveSeat(state: RoomState, seat: StoredSeat, device: string): Entry {
  const { table } = state
  const seats = changeSeat(table.seats, seat.id, { device, standIn: null })
  const follow = (holder: string | null) =>
    holder && holder === seat.device && !isSeated({ ...table, seats }, holder) ? device : holder
  const offers = table.offers.filter((offer) => offer.seat !== seat.id)
  const roles = { owner: follow(table.owner), host: follow(table.host) }
  const changed = reseat({ ...table, ...roles, offers }, seats)
  return seatToMove(state) === seat ? { table: changed, restartsWait: true } : { table: changed }
}

export const offerSeat: Decider<'offerSeat'> = ({ table }, { seat, key }, { device, now }) => {
  if (seatById(table, seat)?.device !== device) return refusal('not_seated')
  const offer = { seat, keyHash: fingerprint(key), expiresAt: now + SEAT_OFFER_MINUTES * MINUTE_MS }
  return { table: { offers: [...table.offers.filter((each) => each.seat !== seat), offer] } }
}

export const claimSeat: Decider<'claimSeat'> = (state, { key }, { device, now }) => {
  const keyHash = fingerprint(key)
  const offer = state.table.offers.find((each) => each.keyHash === keyHash && now < each.expiresAt)
  const seat = offer && seatById(state.table, offer.seat)
  if (!seat) return refusal('invalid_key')
  // Trying the link on the device that made it does not use it up.
  return seat.device === device ? {} : moveSeat(state, seat, device)
}

export const askSeat: Decider<'askSeat'> = ({ table }, { seat }, { device }) => {
  const holder = seatById(table, seat)?.device
  if (!holder || holder === device) return refusal('no_such_seat')
  const others = table.requests.filter((request) => request.device !== device)
  return { table: { requests: [...others, { seat, device }].slice(-REQUESTS_KEPT) } }
}

function mayAnswer(table: Table, seat: StoredSeat, asker: string, device: string): boolean {
  if (device === asker) return false
  if (device === table.host || device === seat.device) return true
  const concernsHost = seat.device === table.host || asker === table.host
  return concernsHost && isSeated(table, device)
}

export const answerSeat: Decider<'answerSeat'> = (state, command, { device }) => {
  const { table } = state
  const seat = seatById(table, command.seat)
  if (!seat) return refusal('no_such_seat')
  const withdraws = device === command.device && !command.approve
  if (!withdraws && !mayAnswer(table, seat, command.device, device)) return refusal('not_host')
  const requests = table.requests.filter(
    (it) => it.seat !== seat.id || it.device !== command.device,
  )
  if (requests.length === table.requests.length) return refusal('stale')
  return command.approve ? moveSeat(state, seat, command.device) : { table: { requests } }
}
