import { withFacts } from '@tenk/rules'
import { FORMAT } from '../../store/tables.ts'
import { playerAt, unexpired } from './seats.ts'
import { withSeats } from './sitters.ts'
import { phaseOf, type Entry, type RoomState } from './state.ts'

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
      removed: [],
      inLobby: false,
      seats: table.seats.map((seat) =>
        playing && playerAt(table, seat.id) < 0 ? { ...seat, reserved: true } : seat,
      ),
      next: { ...table.next, serverStarts: 0 },
      match: match && { ...match, coach: people.length < 2 },
    },
  }
}

/** Format 2 let a lent host take the table, and noted the owners who could take it back. */
type Format2 = Partial<RoomState> & {
  table: { lostRoles?: { playerId: string; expiresAt: number; lasts?: true }[] }
}

function fromFormat2(state: RoomState, at: number): RoomState {
  const { table: stored, sitters: known = [] } = state as Format2
  const [lost] = unexpired(stored.lostRoles ?? [], at)
  const isTheirs = ({ playerId }: { playerId: string }) => playerId === lost?.playerId
  const table = {
    ...state.table,
    lostRoles: [],
    lostSeats: state.table.lostSeats.map((it) =>
      isTheirs(it) ? { ...it, owned: true as const } : it,
    ),
    // An owner who was removed has no seat to take back.
    owner: lost && !state.table.lostSeats.some(isTheirs) ? lost.playerId : state.table.owner,
  }
  const { owner } = table
  const isListed = owner === null || known.some(({ playerId }) => playerId === owner)
  const listed = withSeats(isListed ? known : [{ playerId: owner }, ...known], table, table)
  const players = table.seats.filter(({ id, wins }) => wins > 0 || playerAt(table, id) >= 0)
  const sitters = listed.map(({ playerId }) => ({
    playerId,
    played: players.some((seat) => seat.playerId === playerId) || undefined,
  }))
  return { ...state, table, sitters, turns: undefined }
}

/** By the format that each step starts from. A step gives the state in the format after that. */
const STEPS: Record<number, (state: RoomState, at: number) => RoomState> = {
  1: fromFormat1,
  2: fromFormat2,
}

/** Throws unless this version can read what is stored in that format. */
function checkFormat(format: number): void {
  if (format > FORMAT)
    throw new NewerFormat(`It is in format ${format}, and this version reads up to ${FORMAT}.`)
  if (format !== FORMAT && !(format in STEPS)) throw new RangeError('There is no such format.')
}

// Formats 1 and 2 call a player's id `device`. Only a field's name can match, as text has its quotes escaped.
const [EARLIER_FIELD, FIELD] = ['"device":', '"playerId":']

/** Reads a snapshot or an entry, with today's names for its fields. */
export function parseStored(format: number, json: string): unknown {
  checkFormat(format)
  return JSON.parse(format < 3 ? json.replaceAll(EARLIER_FIELD, FIELD) : json)
}

/** The reverse of `parseStored`. */
export function asStored(format: number, entry: Entry): string {
  const json = JSON.stringify(entry)
  return format < 3 ? json.replaceAll(FIELD, EARLIER_FIELD) : json
}

/**
 * Brings a state up to today's format. It is given a snapshot, or the state after an entry, with
 * the format and time of that row. So each step must also take a state that it has already upgraded.
 */
export function upgrade(state: RoomState, format: number, at: number): RoomState {
  const step = STEPS[format]
  return step ? upgrade(step(state, at), format + 1, at) : state
}
