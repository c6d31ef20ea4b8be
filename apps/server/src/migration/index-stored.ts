import { setImmediate as yieldToSignals } from 'node:timers/promises'
import { StoredPeople } from '../features/players/store/stored-people.ts'
import { SECOND_MS } from '../lib/clock.ts'
import type { Logger } from '../lib/log.ts'
import { listingOf, seatStates } from '../rooms/indexing/listing.ts'
import { entryOf, Journal, readStored, stateOf, UnreadableRoom } from '../rooms/journal.ts'
import type { Store } from '../store/store.ts'
import type { GameRow, SeatRow } from '../store/tables.ts'
import { UnindexedStore, type Found, type Unindexed } from '../store/unindexed.ts'
import { readResult } from './stored-game.ts'
import { readPeople } from './stored-people.ts'

/** Bounds the memory that is taken, and the work that a kill undoes. */
const ROOMS_PER_STEP = 25
const GAMES_PER_STEP = 100
const PLAYERS_PER_STEP = 50
const REPORT_EVERY_MS = 2 * SECOND_MS

async function readRoom(store: Store, code: string, snapshotAt: number, found: Found) {
  const journal = await Journal.load(store, code)
  if (!journal) return
  const { state } = journal
  const row = await store.readRoom(code)
  const recent = await store.entriesAfter(code, row?.snapshot_seq ?? 0)
  const changed_at = recent.at(-1)?.at ?? snapshotAt
  // The snapshot and the entries since may name people who have gone. Erasing must find them too.
  const [snapshot, entries] = readStored(
    code,
    () => [row ? stateOf(row) : state, recent.map(entryOf)] as const,
  )
  const chat = [...snapshot.chat, ...entries.flatMap((entry) => entry.chat ?? [])]
  const seats = [snapshot, ...entries].flatMap(({ table }) => table?.seats ?? [])
  const states = new Map<string | null, SeatRow['state']>([
    ...chat.map(({ playerId }) => [playerId, 'chatted'] as const),
    ...[...seats, ...state.table.lostSeats].map(({ playerId }) => [playerId, 'left'] as const),
    ...seatStates(state),
  ])
  const alone = Number(seatStates(state).size === 1)
  found.listings.push(listingOf(code, state, changed_at))
  for (const [holder, state] of states)
    if (holder) found.seats.push({ holder, room: code, state, alone, changed_at })
}

async function readGame(store: Store, game: GameRow, found: Found) {
  const { result, holders } = await readResult(store, game)
  const changed_at = result.game.ended_at
  found.results.push(result)
  for (const holder of holders)
    found.seats.push({ holder, room: game.room, state: 'left', alone: 0, changed_at })
}

/** The next few rooms, games or players, each with its key and the way to read it. */
async function nextStep(store: Store, { part, after }: Unindexed) {
  const unindexed = store.part(UnindexedStore)
  if (part === 'people') {
    const ids = await store.part(StoredPeople).ids(after, PLAYERS_PER_STEP)
    const read = async (id: string, to: Found) => void to.effects.push(await readPeople(store, id))
    return ids.map((id) => ({ key: id, read: (to: Found) => read(id, to) }))
  }
  if (part === 'games') {
    const games = await unindexed.games(after, GAMES_PER_STEP)
    return games.map((it) => ({ key: it.id, read: (to: Found) => readGame(store, it, to) }))
  }
  const rooms = await unindexed.rooms(after, ROOMS_PER_STEP)
  return rooms.map(({ code, snapshot_at }) => ({
    key: code,
    read: (to: Found) => readRoom(store, code, snapshot_at, to),
  }))
}

async function indexPart(store: Store, { part, after }: Unindexed, log: Logger): Promise<void> {
  const unindexed = store.part(UnindexedStore)
  const total = await (part === 'people'
    ? store.part(StoredPeople).countLeft(after)
    : unindexed.countLeft({ part, after }))
  let done = 0
  let reportedAt = -Infinity
  for (;;) {
    const step = await nextStep(store, { part, after })
    if (step.length === 0 || performance.now() - reportedAt >= REPORT_EVERY_MS) {
      reportedAt = performance.now()
      log.info({ part, done, total }, `Updating the database: ${done} of ${total} ${part}`)
    }
    if (step.length === 0) return unindexed.finish(part)

    const found: Found = { listings: [], seats: [], results: [], effects: [] }
    for (const { key, read } of step) {
      after = key
      await read(found).catch((err: unknown) => {
        if (!(err instanceof UnreadableRoom)) throw err
        log.warn({ err }, `One of the ${part} cannot be read, and is left out of the lists`)
      })
    }
    await unindexed.save({ part, after }, found)
    done += step.length
    await yieldToSignals()
  }
}

/** Puts what an earlier release stored into the lists. After a kill it goes on where it stopped. */
export async function indexStored(store: Store, log: Logger): Promise<void> {
  for (const part of await store.part(UnindexedStore).parts()) await indexPart(store, part, log)
}
