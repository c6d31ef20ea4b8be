import { refusal, type Answer } from '@tenk/protocol'
import { callOff, dealSeatIn } from './decide/games.ts'
import { drawKey, withNewKey } from './decide/moderation.ts'
import { passPerson, type PersonKey } from './decide/players.ts'
import { withLastingClaims } from './decide/reseat.ts'
import { addSeat, giveUp } from './decide/seating.ts'
import { endRest } from './decide/stand-ins.ts'
import { occupantOf, type Guest } from './ready-tables.ts'
import type { Room, Task } from './room.ts'
import type { Rooms } from './rooms.ts'
import { lacksKey } from './state/access.ts'
import { policyOf } from './state/kind.ts'
import { firstSeatOf, personAt, playerAt, seatById, takenSeats } from './state/seats.ts'
import { phaseOf, type StoredSeat } from './state/state.ts'

// What the rest of the server may do to a table. The caller has checked who may, and can repeat each.

/** Submits `task` again and again, until it has nothing left to do or is refused. */
export async function settle(rooms: Rooms, code: string, task: Task): Promise<Answer> {
  const room = await rooms.find(code)
  if (typeof room === 'string') return refusal(room)
  // A task may start such a game, and so needs dice that can be trusted.
  if (
    policyOf(room.state.table).startsByItself &&
    !room.state.game &&
    !(await rooms.nextDice.renew(room))
  )
    return refusal('unavailable')
  for (;;) {
    const last: { decision?: ReturnType<Task> } = {}
    const answer = await room.submit((...given) => (last.decision = task(...given)))
    if (!answer.ok || last.decision === null) return answer
  }
}

/** Ends the game in play with no winner. A night's table that has not started is over too. */
export const endGame = (rooms: Rooms, code: string) => settle(rooms, code, callOff)

/** Gives someone a seat at a night's table, and deals them in if it is playing. */
export function seatLatecomer(rooms: Rooms, code: string, guest: Guest): Promise<Answer> {
  const occupant = occupantOf(guest)
  const person = personAt({ name: guest.name, person: guest.person })
  const isTheirs = (seat: StoredSeat) =>
    seat.playerId === guest.playerId && personAt(seat) === person
  return settle(rooms, code, (state, dice) => {
    const { table, game } = state
    if (game?.over) return refusal('wrong_phase')
    const seat = takenSeats(table).find(isTheirs)
    if (seat) return game && playerAt(table, seat.id) < 0 ? dealSeatIn(state, seat.id, dice) : null

    const added = addSeat(table, guest.name, occupant)
    if ('code' in added || !game) return added
    // One entry, so that a game which takes nobody more leaves no seat behind.
    const dealt = dealSeatIn(
      { ...state, table: { ...table, ...added.table } },
      table.nextSeatId,
      dice,
    )
    return 'code' in dealt ? dealt : { ...dealt, table: { ...added.table, ...dealt.table } }
  })
}

/** Takes a seat out of its table, as if its player had quit. */
export const excuse = (rooms: Rooms, code: string, seatId: number) =>
  settle(rooms, code, (state, dice) => {
    const seat = seatById(state.table, seatId)
    return seat ? giveUp(state, seat, dice) : null
  })

/** Gives up a player's seat with a stranger, unless their game is in play. */
export const leavePair = (room: Room, playerId: string) =>
  room.submit((state, dice) => {
    const seat = firstSeatOf(state.table, playerId)
    return seat && phaseOf(state) !== 'playing' ? giveUp(state, seat, dice) : null
  })

/** Makes one person's seats, claims and chat another's, of the same player or of another. */
export const givePerson = (rooms: Rooms, code: string, from: PersonKey, to: PersonKey) =>
  settle(rooms, code, (state) => passPerson(state, from, to))

/** Brings a table into a club, or takes it out, unless it is no longer the table of `was`. Either way it is private. */
export const setClub = (rooms: Rooms, code: string, club: string | null, was: string | null) =>
  settle(rooms, code, ({ table }, _, now) => {
    const current = table.club ?? null
    if (current === club) return null
    if (current !== was) return refusal('stale')
    if (policyOf(table).admits === 'players')
      return refusal('forbidden', 'This table is for its players alone, and can belong to no club.')
    const key = table.key ? {} : withNewKey(table, now)
    return { table: { club, ...key, ...withLastingClaims({ ...table, club }, now) } }
  })

/** Call before a socket is shown the room. False if its key could not be saved. */
export async function drawMissingKey(room: Room): Promise<boolean> {
  const task: Task = ({ table }) =>
    lacksKey(table) ? { table: { key: drawKey() }, quiet: true } : null
  return !lacksKey(room.state.table) || (await room.submit(task)).ok
}

/** Ends what a device that has left this player may hold: the table's key, and links to their seats. */
export async function endKeysOf(rooms: Rooms, code: string, playerId: string): Promise<Answer> {
  const room = await rooms.find(code)
  if (typeof room === 'string') return refusal(room)
  return room.submit(({ table }, _, now) => {
    const offers = table.offers.filter(({ seat }) => seatById(table, seat)?.playerId !== playerId)
    // Someone whom the table has parted with must not be able to break its link again and again.
    const isOut = table.putOut?.includes(playerId)
    if (table.key && !isOut) return { table: { ...withNewKey(table, now), offers }, quiet: true }
    return offers.length < table.offers.length ? { table: { offers }, quiet: true } : null
  })
}

/** Ends a table's game and deletes its chat. Nobody finds it again, but its results stay. */
export const closeTable = (rooms: Rooms, code: string) =>
  settle(rooms, code, (state, dice) => {
    if (state.table.closed) return null
    const deletedChat = state.chat.map(({ id }) => id)
    return (
      callOff(state, dice) ?? {
        table: { closed: true, name: null, deletedChat, seats: [...state.table.seats] },
        purges: true,
      }
    )
  })

/** Someone is looking at the table, which ends its rest if they play there. */
export function noteReturn(room: Room, playerId: string): void {
  if (endRest(room.state, playerId)) void room.submit((state) => endRest(state, playerId))
}
