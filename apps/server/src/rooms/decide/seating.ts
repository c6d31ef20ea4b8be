import { mayHost, maySit, outranks, refusal } from '@tenk/protocol'
import { BOT_NAMES, MAX_PLAYERS, seatName } from '@tenk/rules'
import type { Dice } from '../../lib/dice.ts'
import { policyOf } from '../state/kind.ts'
import { changeSeat, playerAt, seatById, takenSeats } from '../state/seats.ts'
import { phaseOf, type RoomState, type StoredSeat, type Table } from '../state/state.ts'
import { ranksOf } from '../state/views.ts'
import { isRefusal, OUTRANKED, type Decider, type Decision } from './decision.ts'
import { startGame } from './games.ts'
import { makeMove } from './moves.ts'
import { reseat } from './reseat.ts'

const REMOVED_KEPT = 32

export function addSeat(
  table: Table,
  typed: string,
  who: Pick<StoredSeat, 'playerId' | 'bot' | 'reserved' | 'person' | 'emoji' | 'colour'>,
): Decision {
  const place = takenSeats(table).length + 1
  if (place > MAX_PLAYERS) return refusal('room_full')
  const name = seatName(typed, place)
  if (name === null) return refusal('invalid_name')
  const seat = { id: table.nextSeatId, name, ...who, left: false, standIn: null, wins: 0 }
  return { table: { ...reseat(table, [...table.seats, seat]), nextSeatId: seat.id + 1 } }
}

/** Takes a seat in any phase. During a game it waits for the next one, or to be dealt in. */
export const reserve: Decider<'sit' | 'reserve'> = ({ table }, command, { playerId }) => {
  if (!maySit(table, playerId)) return refusal('room_locked')
  const { type, name, person, emoji, colour } = command
  const reserved = type === 'reserve' || undefined
  const who = { playerId, bot: null, reserved, person, emoji: emoji ?? undefined, colour }
  return addSeat(table, name, who)
}

export const sit: Decider<'sit'> = (state, command, situation) =>
  phaseOf(state) === 'playing' ? refusal('wrong_phase') : reserve(state, command, situation)

export const addBot: Decider<'addBot'> = (state, { level }) =>
  phaseOf(state) === 'playing'
    ? refusal('wrong_phase')
    : addSeat(state.table, BOT_NAMES[level], { playerId: null, bot: level })

export const rename: Decider<'rename'> = (state, command, { playerId, renamesPerSeat }) => {
  const { table } = state
  const seat = seatById(table, command.seat)
  if (!seat || (seat.playerId ? seat.playerId !== playerId : !mayHost(table, playerId)))
    return refusal('not_seated')
  const name = seatName(command.name, takenSeats(table).indexOf(seat) + 1)
  if (name === null) return refusal('invalid_name')
  const { person = seat.person, emoji = seat.emoji, colour = seat.colour } = command
  const seats = changeSeat(table.seats, seat.id, {
    name,
    person,
    emoji: emoji ?? undefined,
    colour,
  })
  const player = phaseOf(state) === 'playing' && table.match?.players[playerAt(table, seat.id)]
  if (!table.match || !player || player.name === name) return { table: { seats } }
  // A change of the match is kept for as long as the game's record.
  const renames = (player.renames ?? 0) + 1
  if (renames > renamesPerSeat)
    return refusal('limit_reached', `A name can change ${renamesPerSeat} times in one game.`)
  const players = table.match.players.map((it) => (it === player ? { ...it, name, renames } : it))
  return { table: { seats, match: { ...table.match, players } } }
}

/** Holds from the next game on. The host may decide it for those who are not there to do so. */
export const sitOut: Decider<'sitOut'> = (state, command, { playerId, present }) => {
  const { table } = state
  const seat = seatById(table, command.seat)
  if (!seat) return refusal('no_such_seat')
  if (playerId !== seat.playerId) {
    if (!mayHost(table, playerId)) return refusal('not_seated')
    if (
      seat.playerId &&
      present.has(seat.playerId) &&
      !outranks(ranksOf(state), playerId, seat.playerId)
    )
      return OUTRANKED
  }
  const sittingOut = command.out || undefined
  return { table: { seats: changeSeat(table.seats, seat.id, { sittingOut }) } }
}

/** `noted` is what to remember of the seat's player. `reseat` drops it if the player is still seated. */
function vacate(state: RoomState, { id }: StoredSeat, noted: Partial<Table>, dice: Dice): Decision {
  const table = { ...state.table, ...noted }
  const player = playerAt(table, id)
  const others = table.seats.filter((seat) => seat.id !== id)
  // Only a seat lets one of a pair see what became of their table.
  if (player < 0 && !policyOf(table).paired) return { table: reseat(table, others) }
  const playing = phaseOf(state) === 'playing'
  const moved = playing
    ? makeMove({ ...state, table }, { type: 'quit', player }, 'person', dice)
    : {}
  if (isRefusal(moved)) return moved
  const seats = changeSeat(moved.table?.seats ?? table.seats, id, { left: true, standIn: null })
  return { ...moved, table: reseat({ ...table, ...moved.table }, seats) }
}

/** A night's round ends with its tables' games, so the last seat cannot go before there is one. */
const mustStartFirst = ({ table, game }: RoomState) =>
  policyOf(table).startsByItself && !game && takenSeats(table).length === 1

/** The next step in taking a seat away, for the server. Repeat it until the seat is gone. */
export const giveUp = (state: RoomState, seat: StoredSeat, dice: Dice) =>
  mustStartFirst(state) ? startGame(state, dice) : vacate(state, seat, {}, dice)

export const quit: Decider<'quit'> = (state, command, { playerId, dice }) => {
  const seat = seatById(state.table, command.seat)
  if (seat?.playerId !== playerId) return refusal('not_seated')
  if (mustStartFirst(state)) return refusal('wrong_phase')
  return vacate(state, seat, {}, dice)
}

export const remove: Decider<'remove'> = (state, command, situation) => {
  const { table } = state
  const { removed, requests } = table
  const seat = seatById(state.table, command.seat)
  if (!seat) return refusal('no_such_seat')
  const { playerId } = seat
  if (playerId === situation.playerId) return quit(state, { ...command, type: 'quit' }, situation)
  if (playerId && !outranks(ranksOf(state), situation.playerId, playerId)) return OUTRANKED
  const noted = playerId && {
    removed: [...removed, playerId].slice(-REMOVED_KEPT),
    requests: requests.filter((request) => request.playerId !== playerId),
  }
  return vacate(state, seat, noted || {}, situation.dice)
}

export const arrange: Decider<'arrange'> = (state, command) => {
  const { table } = state
  if (phaseOf(state) === 'playing') return refusal('wrong_phase')
  const order = [...new Set(command.seats)].flatMap((id) => seatById(table, id) ?? [])
  if (order.length !== takenSeats(table).length) return refusal('stale')
  return {
    table: { seats: table.seats.map((seat) => (seat.left ? seat : (order.shift() ?? seat))) },
  }
}
