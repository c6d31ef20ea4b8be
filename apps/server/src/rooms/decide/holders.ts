import type { Dice } from '../../lib/dice.ts'
import { holdersAt } from '../state/access.ts'
import type { GivenNames } from '../state/given-names.ts'
import { isSeated, takenSeats, withoutIdentity } from '../state/seats.ts'
import { joinSitters, successorOf } from '../state/sitters.ts'
import { phaseOf, type Entry, type RoomState, type Table } from '../state/state.ts'
import type { Decision } from './decision.ts'
import { withDeleted } from './peace.ts'
import { reseat } from './reseat.ts'
import { giveUp } from './seating.ts'

/** Puts all that a room has under a player's former ids under their id, which comes first. Null if it is so already. */
export function mergeHolders(state: RoomState, [kept, ...former]: readonly string[]): Entry | null {
  const { table } = state
  const others = holdersAt(state).filter((id) => former.includes(id))
  if (kept === undefined || others.length === 0) return null
  const merge = <Id extends string | null>(id: Id) => (id && others.includes(id) ? kept : id)
  const mergeAll = <Item extends { device: string | null }>(items: Item[]) =>
    items.map((item) => ({ ...item, device: merge(item.device) }))

  const seats = mergeAll(table.seats)
  const isOwn = ({ seat, device }: Table['requests'][number]) =>
    seats.some((each) => each.id === seat && each.device === device)
  const next = { ...table.next, stirs: mergeAll(table.next.stirs) }
  const merged = {
    ...table,
    seats,
    next,
    owner: merge(table.owner),
    host: merge(table.host),
    requests: mergeAll(table.requests).filter((request) => !isOwn(request)),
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

/** Takes these holders' names and chat off the table. `played` are their seats in its last game. */
export function eraseNames(
  state: RoomState,
  holders: readonly string[],
  played: number[],
  given: GivenNames,
): Entry {
  const { table, chat } = state
  const isTheirs = ({ device }: { device: string | null }) => holders.some((it) => it === device)
  const seats = given
    .offOthers(table.seats)
    .map((seat, at) => (isTheirs(seat) ? withoutIdentity(seat, at) : seat))
  const held = table.seats.filter(isTheirs).map(({ id }) => id)
  // A game in play belongs to those who hold its seats now.
  const ended = phaseOf(state) === 'playing' ? [] : played
  const unnamed = [...ended, ...held, ...given.seatsIn(table.match)]
  const said = chat.filter((line) => isTheirs(line) || given.has(line)).map(({ id }) => id)
  const deleted = said.length > 0 && { deletedChat: withDeleted(table, said) }
  return { table: { seats, ...deleted }, unnamed }
}

/** Gives up one of these holders' seats. Null once they have none. */
export function giveUpSeat(
  state: RoomState,
  holders: readonly string[],
  dice: Dice,
): Decision | null {
  const seat = takenSeats(state.table).find(({ device }) => holders.some((it) => it === device))
  return seat ? giveUp(state, seat, dice) : null
}

/** Forgets holders who have no seats left, with every entry outside a game that may name them. */
export function forgetHolders(state: RoomState, holders: readonly string[]): Entry {
  const { table } = state
  const kept = (id: string | null) => (id !== null && holders.includes(id) ? null : id)
  const ofOthers = <Item extends { device: string }>(items: Item[]) =>
    items.filter(({ device }) => kept(device))
  const sitters = ofOthers(state.sitters)
  const heir = successorOf(state) ?? sitters.find(({ device }) => isSeated(table, device))
  const change = {
    seats: table.seats.map((seat) => ({ ...seat, device: kept(seat.device) })),
    owner: table.owner && (kept(table.owner) ?? heir?.device ?? null),
    host: kept(table.host),
    openedBy: table.openedBy && kept(table.openedBy),
    requests: ofOthers(table.requests),
    lostSeats: ofOthers(table.lostSeats),
    removed: table.removed.filter(kept),
    putOut: table.putOut?.filter(kept),
  }
  return { table: change, sitters, purges: true }
}
