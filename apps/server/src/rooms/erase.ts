import { setImmediate as yieldToGames } from 'node:timers/promises'
import { NamedEntries, type Rewrite } from '../store/purge.ts'
import type { Store } from '../store/store.ts'
import type { LogRow } from '../store/tables.ts'
import { settle } from './actions.ts'
import { isRefusal } from './decide/decision.ts'
import { eraseNames, forgetPeople, giveUpSeat } from './decide/players.ts'
import { entryOf, readStored } from './journal.ts'
import type { Task } from './room.ts'
import type { Rooms } from './rooms.ts'
import { GivenNames } from './state/given-names.ts'
import {
  erasedName,
  isItemOf,
  isSeatOf,
  withoutIdentity,
  withoutNames,
  type Signed,
  type Whose,
} from './state/seats.ts'
import { asStored } from './state/upgrade.ts'

/** The ids of some people's seats, by game. */
type Played = Map<string | null, Set<number>>

const entryIn = (row: LogRow) => readStored(row.room, () => entryOf(row))

/** A seat in a game is theirs if they were the last to hold it. */
async function tracesIn(pages: AsyncIterable<LogRow[]>, whose: Whose) {
  const played: Played = new Map()
  const given = new GivenNames(whose)
  for await (const rows of pages) {
    for (const row of rows) {
      const own = played.get(row.game) ?? new Set()
      const seats = entryIn(row).table?.seats ?? []
      given.note(seats)
      for (const seat of seats) {
        if (seat.playerId !== null) own[isSeatOf(whose, seat) ? 'add' : 'delete'](seat.id)
      }
      if (own.size > 0) played.set(row.game, own)
    }
    await yieldToGames()
  }
  return { played, given }
}

/** The row without these names, where they have gone on with a seat. */
function withoutGiven(row: LogRow, given: GivenNames): Rewrite {
  const entry = entryIn(row)
  const { table } = entry
  if (!table) return { row, body: row.body }
  const renamed = table.match?.players.flatMap((player, place) =>
    given.has(player) ? { place, from: player.name, to: erasedName(place) } : [],
  )
  table.seats &&= given.offOthers(table.seats)
  table.match &&= withoutNames(table.match, given.seatsIn(table.match))
  return { row, body: asStored(row.format, entry), renamed }
}

/** The row without these people. Its format stays, since all formats keep names alike. */
function withoutPeople(row: LogRow, whose: Whose, played: Played): Rewrite {
  const entry = entryIn(row)
  const { table } = entry
  if (!table) return { row, body: row.body }
  table.lostSeats &&= table.lostSeats.filter((loss) => !isItemOf(whose, table.seats ?? [], loss))
  table.requests &&= table.requests.filter((it) => !isItemOf(whose, table.seats ?? [], it))
  table.seats &&= table.seats.map((seat, index) =>
    isSeatOf(whose, seat) ? { ...withoutIdentity(seat, index), playerId: null } : seat,
  )
  table.match &&= withoutNames(table.match, [...(played.get(row.game) ?? [])])
  return { row, body: asStored(row.format, entry) }
}

const quietly =
  (task: Task): Task =>
  (...given) => {
    const decision = task(...given)
    return decision === null || isRefusal(decision) ? decision : { ...decision, quiet: true }
  }

/**
 * Gives up these people's seats in a room, and takes their names and chat out of all that is stored
 * of it. The room changes by entries, as ever, so no server's memory can bring anything back. It
 * may be run twice, and rejects if it must be.
 */
export async function eraseFromRoom(
  { rooms, store }: { rooms: Rooms; store: Store },
  code: string,
  whose: Whose,
  signed: Signed,
): Promise<void> {
  const entries = store.part(NamedEntries)
  const room = await rooms.find(code)
  if (room === 'room_not_found') return
  if (typeof room === 'string') throw new Error(`Room ${code} cannot be read: ${room}`)
  const must = ({ ok }: { ok: boolean }) => {
    if (!ok) throw new Error(`Room ${code} took no entry.`)
  }
  async function rewriteAll(change: (row: LogRow) => Rewrite) {
    for await (const rows of entries.of(code)) {
      const changes = rows.map(change).filter(({ row, body }) => body !== row.body)
      if (changes.length > 0) await entries.rewrite(changes, rooms.renameHooks)
      await yieldToGames()
    }
  }

  // The names go first, because giving up a seat may end the game and so write its result.
  const before = await tracesIn(entries.of(code), whose)
  const inLastGame = (id?: string) => [...(before.played.get(id ?? null) ?? [])]
  const unname: Task = (state) =>
    eraseNames(state, whose, inLastGame(state.table.match?.id), before.given, signed)
  const unseat: Task = (state, dice) => giveUpSeat(state, whose, dice)
  must(await room.submit(quietly(unname)))
  must(await settle(rooms, code, quietly(unseat)))
  must(await room.submit(quietly((state) => forgetPeople(state, whose))))

  // No server reads the earlier entries into its state any more, so they can be changed.
  const { played, given } = await tracesIn(entries.of(code), whose)
  // Their own seats go last, since a second run needs them to tell which names were theirs.
  await rewriteAll((row) => withoutGiven(row, given))
  await rewriteAll((row) => withoutPeople(row, whose, played))
}
