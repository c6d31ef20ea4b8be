import { refusal } from '@tenk/protocol'
import { MAX_PLAYERS, seatName, type BotLevel } from '@tenk/rules'
import type { Dice } from '../../lib/dice.ts'
import {
  changeSeat,
  isLockedOut,
  isSeated,
  peopleAt,
  playerAt,
  seatById,
  takenSeats,
} from '../state/seats.ts'
import { phaseOf, type RoomState, type StoredSeat, type Table } from '../state/state.ts'
import { isRefusal, type Decider, type Decision } from './decision.ts'
import { makeMove } from './moves.ts'

const BOT_NAMES: Record<BotLevel, string> = {
  easy: 'Easy bot',
  steady: 'Steady bot',
  perfect: 'Perfect bot',
}

/**
 * The table with these seats, and with what hangs on a seat put right: the host's role passes to a
 * seated person, and stirs, offers and requests go with their seats.
 */
export function reseat(table: Table, seats: StoredSeat[]): Partial<Table> {
  const after = { ...table, seats }
  const seated = (device: string | null) => (device && isSeated(after, device) ? device : null)
  const owner =
    seated(table.owner) ?? seated(table.host) ?? peopleAt(after)[0]?.device ?? table.owner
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
    host: seated(table.host) ?? owner,
    requests: table.requests.filter(unchanged),
    offers: table.offers.filter(unchanged),
    ...(stirs.length < table.next.stirs.length && { next: { ...table.next, stirs } }),
  }
}

function addSeat(table: Table, typed: string, who: Pick<StoredSeat, 'device' | 'bot'>): Decision {
  const place = takenSeats(table).length + 1
  if (place > MAX_PLAYERS) return refusal('room_full')
  const name = seatName(typed, place)
  if (name === null) return refusal('invalid_name')
  const seat = { id: table.nextSeatId, name, ...who, left: false, standIn: null, wins: 0 }
  return { table: { ...reseat(table, [...table.seats, seat]), nextSeatId: seat.id + 1 } }
}

/** Takes a seat in any phase. During a game it waits for the next one, or to be dealt in. */
export const reserve: Decider<'sit' | 'reserve'> = ({ table }, { name }, { device }) =>
  isLockedOut(table, device) ? refusal('room_locked') : addSeat(table, name, { device, bot: null })

export const sit: Decider<'sit'> = (state, command, situation) =>
  phaseOf(state) === 'playing' ? refusal('wrong_phase') : reserve(state, command, situation)

export const addBot: Decider<'addBot'> = (state, { level }) =>
  phaseOf(state) === 'playing'
    ? refusal('wrong_phase')
    : addSeat(state.table, BOT_NAMES[level], { device: null, bot: level })

export const rename: Decider<'rename'> = (state, command, { device }) => {
  const { table } = state
  const seat = seatById(table, command.seat)
  if (!seat || (seat.device ?? table.host) !== device) return refusal('not_seated')
  const name = seatName(command.name, takenSeats(table).indexOf(seat) + 1)
  if (name === null) return refusal('invalid_name')
  const seats = changeSeat(table.seats, seat.id, { name })
  if (!table.match || phaseOf(state) !== 'playing') return { table: { seats } }
  const players = table.match.players.map((it) => (it.seat === seat.id ? { ...it, name } : it))
  return { table: { seats, match: { ...table.match, players } } }
}

function vacate(state: RoomState, { id }: StoredSeat, dice: Dice): Decision {
  const { table } = state
  const player = playerAt(table, id)
  if (player < 0)
    return {
      table: reseat(
        table,
        table.seats.filter((seat) => seat.id !== id),
      ),
    }
  const playing = phaseOf(state) === 'playing'
  const moved = playing ? makeMove(state, { type: 'quit', player }, 'person', dice) : {}
  if (isRefusal(moved)) return moved
  const seats = changeSeat(moved.table?.seats ?? table.seats, id, { left: true, standIn: null })
  return { ...moved, table: reseat(table, seats) }
}

export const quit: Decider<'quit'> = (state, command, { device, dice }) => {
  const seat = seatById(state.table, command.seat)
  return seat?.device === device ? vacate(state, seat, dice) : refusal('not_seated')
}

export const remove: Decider<'remove'> = (state, command, { dice }) => {
  const seat = seatById(state.table, command.seat)
  return seat ? vacate(state, seat, dice) : refusal('no_such_seat')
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
