import { withFacts } from '@tenk/rules'
import { FORMAT } from '../../store/tables.ts'
import { playerAt } from './seats.ts'
import { phaseOf, type RoomState } from './state.ts'

/** What is stored was written by a later version, which another server may be running. */
export class NewerFormat extends Error {}

function fromFormat1(state: RoomState): RoomState {
  const { table, game, last } = state
  const { match } = table
  const playing = phaseOf(state) === 'playing'
  const people = match?.players.filter(({ bot }) => bot === null) ?? []
  return {
    ...state,
    // Format 1 did not count moves. Each throw was one.
    moves: game?.throws ?? 0,
    last: last && game && match && withFacts(match.rules, last, game),
    table: {
      ...table,
      lostSeats: [],
      lostRoles: [],
      removed: [],
      formerHost: null,
      inLobby: false,
      seats: table.seats.map((seat) =>
        playing && playerAt(table, seat.id) < 0 ? { ...seat, reserved: true } : seat,
      ),
      next: { ...table.next, serverStarts: 0 },
      match: match && { ...match, coach: people.length < 2 },
    },
  }
}

/** By the format that each step starts from. A step gives the state in the format after that. */
const STEPS: Record<number, (state: RoomState) => RoomState> = {
  1: fromFormat1,
  2: (state) => state,
}

/** Throws unless this version can read what is stored in that format. */
export function checkFormat(format: number): void {
  if (format > FORMAT)
    throw new NewerFormat(`It is in format ${format}, and this version reads up to ${FORMAT}.`)
  if (format !== FORMAT && !(format in STEPS)) throw new RangeError('There is no such format.')
}

/**
 * Brings a state up to today's format. It is given a snapshot, or the state after an entry, with
 * the format of that row. So each step must also take a state that it has already upgraded.
 */
export function upgrade(state: RoomState, format: number): RoomState {
  checkFormat(format)
  const step = STEPS[format]
  return step ? upgrade(step(state), format + 1) : state
}
