import type { Dice } from '../../lib/dice.ts'
import { playerIdsAt } from '../state/access.ts'
import type { GivenNames } from '../state/given-names.ts'
import {
  isItemOf,
  isSeated,
  isSeatOf,
  personAt,
  takenSeats,
  withoutIdentity,
  type Signed,
  type Whose,
} from '../state/seats.ts'
import { joinSitters, successorOf } from '../state/sitters.ts'
import { phaseOf, type Entry, type RoomState, type Table } from '../state/state.ts'
import type { Decision } from './decision.ts'
import { withDeleted } from './moderation.ts'
import { reseat } from './reseat.ts'
import { giveUp } from './seating.ts'

const asksForOwn = (seats: Table['seats'], { seat, playerId }: Table['requests'][number]) =>
  seats.some((it) => it.id === seat && it.playerId === playerId)

/** Puts all that a room has under a player's former ids under their id, which comes first. Null if it is so already. */
export function mergePlayers(state: RoomState, [kept, ...former]: readonly string[]): Entry | null {
  const { table } = state
  const others = playerIdsAt(state).filter((id) => former.includes(id))
  if (kept === undefined || others.length === 0) return null
  const merge = <Id extends string | null>(id: Id) => (id && others.includes(id) ? kept : id)
  const mergeAll = <Item extends { playerId: string | null }>(items: Item[]) =>
    items.map((item) => ({ ...item, playerId: merge(item.playerId) }))

  const seats = mergeAll(table.seats)
  const next = { ...table.next, stirs: mergeAll(table.next.stirs) }
  const merged = {
    ...table,
    seats,
    next,
    owner: merge(table.owner),
    host: merge(table.host),
    requests: mergeAll(table.requests).filter((request) => !asksForOwn(seats, request)),
    lostSeats: mergeAll(table.lostSeats),
    removed: table.removed.map(merge),
    putOut: table.putOut?.map(merge),
  }
  const openedBy = table.openedBy && merge(table.openedBy)
  return {
    table: { next, openedBy, ...reseat(merged, seats) },
    sitters: joinSitters(mergeAll(state.sitters)),
    merged: { into: kept, from: others },
    quiet: true,
  }
}

/** One human, as a room knows them. */
export interface PersonKey {
  playerId: string
  person: string
}

/** Makes all that is one person's another's. The table goes along only with the one who began it. Null if there is nothing. */
export function passPerson(state: RoomState, from: PersonKey, to: PersonKey): Entry | null {
  if (from.playerId === to.playerId && from.person === to.person) return null
  const { table, chat } = state
  const whose: Whose = (playerId, person) => playerId === from.playerId && person === from.person
  const isTheirs = (item: Parameters<typeof isItemOf>[2]) => isItemOf(whose, table.seats, item)
  const held = table.seats.filter((seat) => isSeatOf(whose, seat))
  const said = chat.filter(isTheirs).map(({ id }) => id)
  const claims = [...table.lostSeats, ...table.requests]
  const { putOut = [] } = table
  const staysOut =
    putOut.includes(from.playerId) && !putOut.includes(to.playerId) && !isSeated(table, to.playerId)
  if (held.length === 0 && said.length === 0 && !claims.some(isTheirs) && !staysOut) return null

  const { playerId, person } = to
  const seats = table.seats.map((it) => (held.includes(it) ? { ...it, playerId, person } : it))
  const pass = <Item extends (typeof claims)[number]>(items: Item[]) =>
    items.map((it) => (isTheirs(it) ? { ...it, playerId, person } : it))
  const wereLast = isSeated(table, from.playerId) && !isSeated({ ...table, seats }, from.playerId)
  const follow = (id: string | null) => (wereLast && id === from.playerId ? playerId : id)
  const passed = {
    ...table,
    seats,
    owner: held.some(({ id }) => id === 1) ? follow(table.owner) : table.owner,
    host: follow(table.host),
    ...(staysOut && { putOut: [...putOut, playerId] }),
    requests: pass(table.requests).filter((it) => !asksForOwn(seats, it)),
    lostSeats: pass(table.lostSeats),
  }
  return { table: reseat(passed, seats), given: { lines: said, playerId, person }, quiet: true }
}

/** Takes these people's names and chat off the table. `played` are their seats in its last game. */
export function eraseNames(
  state: RoomState,
  whose: Whose,
  played: number[],
  given: GivenNames,
  signed: Signed,
): Entry {
  const { table, chat } = state
  // The person stays for now, since the later steps know the seat by it.
  const seats = given
    .offOthers(table.seats)
    .map((seat, at) =>
      isSeatOf(whose, seat) ? { ...withoutIdentity(seat, at), person: personAt(seat) } : seat,
    )
  const held = table.seats.filter((seat) => isSeatOf(whose, seat)).map(({ id }) => id)
  // A game in play belongs to those who hold its seats now.
  const ended = phaseOf(state) === 'playing' ? [] : played
  const unnamed = [...ended, ...held, ...given.seatsIn(table.match)]
  const said = chat
    .filter((line) => isItemOf(whose, table.seats, line) || given.has(line) || signed(line))
    .map(({ id }) => id)
  const deleted = said.length > 0 && { deletedChat: withDeleted(table, said) }
  const lostSeats = table.lostSeats.filter((it) => !isItemOf(whose, table.seats, it))
  return { table: { seats, lostSeats, ...deleted }, unnamed }
}

/** Gives up one of these people's seats. Null once they have none. */
export function giveUpSeat(state: RoomState, whose: Whose, dice: Dice): Decision | null {
  const seat = takenSeats(state.table).find((it) => isSeatOf(whose, it))
  return seat ? giveUp(state, seat, dice) : null
}

/** Forgets people who have no seats left, with every entry outside a game that may name them. */
export function forgetPeople(state: RoomState, whose: Whose): Entry {
  const { table } = state
  // A player who still has a seat for someone else keeps their roles.
  const kept = (id: string | null) =>
    id !== null && whose(id, null) && !isSeated(table, id) ? null : id
  const sitters = state.sitters.filter(({ playerId }) => kept(playerId))
  const heir = successorOf(state) ?? sitters.find(({ playerId }) => isSeated(table, playerId))
  const change = {
    seats: table.seats.map((seat) =>
      isSeatOf(whose, seat) ? { ...seat, playerId: null, person: undefined } : seat,
    ),
    owner: table.owner && (kept(table.owner) ?? heir?.playerId ?? null),
    host: kept(table.host),
    openedBy: table.openedBy && kept(table.openedBy),
    requests: table.requests.filter((it) => !isItemOf(whose, table.seats, it)),
    removed: table.removed.filter(kept),
    putOut: table.putOut?.filter(kept),
  }
  return { table: change, sitters, purges: true }
}
