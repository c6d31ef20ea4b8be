import { mayAnswerRequest, refusal, SEAT_OFFER_MINUTES } from '@tenk/protocol'
import { DAY_MS, MINUTE_MS } from '../../lib/clock.ts'
import { fingerprint } from '../../lib/fingerprint.ts'
import { offerFor } from '../state/access.ts'
import { changeSeat, isOwnersLastSeat, isSeated, seatById, unexpired } from '../state/seats.ts'
import type { Entry, RoomState, StoredSeat, Table } from '../state/state.ts'
import { ranksOf, seatViews } from '../state/views.ts'
import type { Decider, Situation } from './decision.ts'
import { reseat, withLastingClaims } from './reseat.ts'
import { changeOfHands, setStandIn } from './stand-ins.ts'

const REQUESTS_KEPT = 10
const OFFERS_PER_SEAT = 8
const TAKE_BACK_MS = DAY_MS

type Occupant = Pick<Table['lostSeats'][number], 'playerId' | 'person' | 'emoji' | 'colour'>

/**
 * The seat keeps its name and its wins, and nothing else of who had it. The host's role goes with a
 * player's last seat. `change` applies to the table first.
 */
function moveSeat(
  state: RoomState,
  seat: StoredSeat,
  { playerId, person, emoji, colour }: Occupant,
  change: Partial<Table>,
): Entry {
  const table = { ...state.table, ...change }
  const arrived = { playerId, person, emoji, colour, standIn: null, missed: undefined }
  const seats = changeSeat(table.seats, seat.id, arrived)
  const follows = table.host === seat.playerId && !isSeated({ ...table, seats }, table.host ?? '')
  return changeOfHands(
    state,
    seat,
    reseat({ ...table, host: follows ? playerId : table.host }, seats),
  )
}

/** An owner who passes their last seat on is moving to another device, and takes the table along. */
const ownerAfter = (table: Table, seat: StoredSeat, playerId: string) =>
  isOwnersLastSeat(table, seat) ? { owner: playerId } : {}

export const offerSeat: Decider<'offerSeat'> = ({ table }, { seat, key }, { playerId, now }) => {
  if (seatById(table, seat)?.playerId !== playerId) return refusal('not_seated')
  const offer = { seat, keyHash: fingerprint(key), expiresAt: now + SEAT_OFFER_MINUTES * MINUTE_MS }
  const open = table.offers.filter((each) => now < each.expiresAt && each.keyHash !== offer.keyHash)
  const own = [...open.filter((each) => each.seat === seat), offer].slice(-OFFERS_PER_SEAT)
  return { table: { offers: [...open.filter((each) => each.seat !== seat), ...own] } }
}

export const claimSeat: Decider<'claimSeat'> = (state, { key, person }, { playerId, now }) => {
  const offer = offerFor(state.table, key, now)
  const seat = offer && seatById(state.table, offer.seat)
  if (!seat) return refusal('invalid_key')
  // Trying the link on the device that made it does not use it up.
  if (seat.playerId === playerId) return {}
  // A device that has a seat already is another player's, and is only being borrowed.
  const owner = isSeated(state.table, playerId) ? {} : ownerAfter(state.table, seat, playerId)
  return moveSeat(state, seat, { playerId, person }, owner)
}

/** Returns a seat, and the table if that went with it. Null unless this player lost the seat. */
function returnSeat(
  state: RoomState,
  seat: StoredSeat,
  { playerId, now }: Situation,
): Entry | null {
  const losses = unexpired(state.table.lostSeats, now)
  const at = losses.findIndex((loss) => loss.seat === seat.id && loss.playerId === playerId)
  const claim = losses[at]
  if (!claim) return null
  // Whoever had the seat after this player has no claim to it any more.
  const lostSeats = losses.filter((loss, index) => loss.seat !== seat.id || index < at)
  return moveSeat(state, seat, claim, {
    lostSeats,
    ...(claim.owned && { owner: playerId, host: playerId }),
  })
}

/** Takes a seat back from a stand-in, or from the player that a request gave it to. */
export const takeBack: Decider<'takeBack'> = (state, command, situation) => {
  const seat = seatById(state.table, command.seat)
  if (seat?.playerId === situation.playerId) return setStandIn(state, seat, null)
  return (seat && returnSeat(state, seat, situation)) ?? refusal('not_seated')
}

export const askSeat: Decider<'askSeat'> = (state, command, situation) => {
  const { table } = state
  const { playerId } = situation
  const seat = seatById(table, command.seat)
  if (!seat?.playerId || seat.playerId === playerId) return refusal('no_such_seat')
  const returned = returnSeat(state, seat, situation)
  if (returned) return returned
  if (table.locked && table.removed.includes(playerId)) return refusal('room_locked')
  const others = table.requests.filter((request) => request.playerId !== playerId)
  return {
    table: {
      requests: [...others, { seat: seat.id, playerId, person: command.person }].slice(
        -REQUESTS_KEPT,
      ),
    },
  }
}

/** A seat's first loser is always kept, so that passing the seat on cannot shake them off. */
function withLoss(table: Table, seat: StoredSeat, now: number): Table['lostSeats'] {
  const { id, playerId, person, emoji, colour } = seat
  const losses = unexpired(table.lostSeats, now)
  if (playerId === null) return losses
  const first = losses.find((loss) => loss.seat === id)
  const owned = isOwnersLastSeat(table, seat) || undefined
  const loss = { seat: id, playerId, person, emoji, colour, owned, expiresAt: now + TAKE_BACK_MS }
  return [...losses.filter((each) => each.seat !== id || each === first), loss]
}

export const answerSeat: Decider<'answerSeat'> = (state, command, { playerId, present, now }) => {
  const { table } = state
  const seat = seatById(table, command.seat)
  if (!seat) return refusal('no_such_seat')
  const withdraws = playerId === command.device && !command.approve
  const room = { ...ranksOf(state), seats: seatViews(table, present) }
  if (!withdraws && !mayAnswerRequest(room, command, playerId))
    return refusal('not_host', 'This request is for someone else to answer.')
  const request = table.requests.find((it) => it.seat === seat.id && it.playerId === command.device)
  if (!request) return refusal('stale')
  if (!command.approve)
    return { table: { requests: table.requests.filter((it) => it !== request) } }
  const lostSeats = withLoss(table, seat, now)
  const lasting = withLastingClaims({ ...table, lostSeats }, now)
  const change = { lostSeats, ...lasting, ...ownerAfter(table, seat, command.device) }
  return moveSeat(state, seat, request, change)
}
