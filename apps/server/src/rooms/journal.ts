import type { Write } from '../store/append.ts'
import { purgeLog } from '../store/purge.ts'
import type { Store } from '../store/store.ts'
import { FORMAT, type LogRow, type RoomRow } from '../store/tables.ts'
import type { Commit, Indexer } from './indexing/indexer.ts'
import { applyEntry, phaseOf, roomStateSchema, type Entry, type RoomState } from './state/state.ts'
import { NewerFormat, parseStored, upgrade } from './state/upgrade.ts'

/** Bounds how much of a log is read to load a room. */
const ENTRIES_PER_SNAPSHOT = 64
/** What a row of the log takes beside its body. It stays when the body is emptied. */
const ROW_BYTES = 100
const LOAD_ATTEMPTS = 3

/** What is stored of a room is damaged, or is in a newer format and so unavailable here. */
export class UnreadableRoom extends Error {
  readonly refusal: 'room_damaged' | 'unavailable'

  // A parser's error is left out, because it quotes its input, which may hold a dice secret.
  constructor(code: string, newer?: NewerFormat) {
    super(`What is stored of room ${code} cannot be read. ${newer?.message ?? 'It is damaged.'}`)
    this.refusal = newer ? 'unavailable' : 'room_damaged'
  }
}

/** Runs `read`, and turns any fault in it into an `UnreadableRoom`. */
export function readStored<T>(code: string, read: () => T): T {
  try {
    return read()
  } catch (error) {
    throw new UnreadableRoom(code, error instanceof NewerFormat ? error : undefined)
  }
}

export const entryOf = ({ format, body }: LogRow) => parseStored(format, body) as Entry

export const stateOf = ({ format, snapshot, snapshot_at }: RoomRow) =>
  upgrade(parseStored(format, snapshot) as RoomState, format, snapshot_at)

export function snapshotOf(code: string, state: RoomState, at: number): RoomRow {
  const snapshot = JSON.stringify(state)
  const phase = phaseOf(state)
  return { code, format: FORMAT, snapshot, snapshot_seq: state.seq, snapshot_at: at, phase }
}

/** When something happens, by both clocks. */
export type Moment = Pick<Commit, 'at' | 'runningTime'>

/** The state after an entry, and the entry's row with what is to be stored in the same commit. */
export function writeOf(
  { code, state: before }: { code: string; state: RoomState },
  decided: Entry,
  { at, runningTime }: Moment,
  indexer: Indexer,
): { after: RoomState; write: Write } {
  const isDated = decided.chat !== undefined || decided.game?.over !== undefined
  const entry = isDated ? { ...decided, date: at } : decided
  const after = applyEntry(before, entry, runningTime)
  const ofGame = entry.game ?? entry.table?.match
  const game = ofGame ? (after.table.match?.id ?? null) : null
  const body = JSON.stringify(entry)
  const isQuiet = entry.quiet && phaseOf(before) === 'over'
  const listedAt = isQuiet ? at - (runningTime - before.waitingSince) : at
  const commit = { code, before, after, entry, at: listedAt, runningTime }
  const { listing, effects } = indexer.index(commit)
  const row = { room: code, seq: after.seq, at: runningTime, game, format: FORMAT, body }
  const write: Write = { row, listing, effects }
  const phase = phaseOf(after)
  if (phase !== phaseOf(before)) write.edge = phase === 'playing' ? 'starts' : 'ends'
  if (entry.purges)
    write.effects = [...(write.effects ?? []), purgeLog(snapshotOf(code, after, runningTime))]
  return { after, write }
}

/** Null if an entry is missing, or has been emptied because a newer snapshot covers it. */
function advance(code: string, state: RoomState, rows: LogRow[]): RoomState | null {
  if (rows.some((row, index) => row.body === '' || row.seq !== state.seq + 1 + index)) return null
  const apply = (now: RoomState, row: LogRow) =>
    upgrade(applyEntry(now, entryOf(row), row.at), row.format, row.at)
  return readStored(code, () => roomStateSchema.parse(rows.reduce(apply, state)))
}

type Counts = Pick<RoomState, 'seq' | 'moves'>
const countsOf = ({ seq, moves }: RoomState): Counts => ({ seq, moves })

/** One room's state, and the way between it and the store. */
export class Journal {
  /** What the last entry that was written here adds to the store for good. */
  keptBytes = 0

  private constructor(
    private readonly store: Store,
    readonly code: string,
    public state: RoomState,
    private snapshot: Counts,
  ) {}

  static async load(store: Store, code: string): Promise<Journal | null> {
    // Another server may take a snapshot between the two reads.
    for (let attempt = 0; attempt < LOAD_ATTEMPTS; attempt++) {
      const row = await store.readRoom(code)
      if (!row) return null
      const snapshot = readStored(code, () => stateOf(row))
      if (snapshot?.seq !== row.snapshot_seq) break
      const state = advance(code, snapshot, await store.entriesAfter(code, row.snapshot_seq))
      if (state) return new Journal(store, code, state, countsOf(snapshot))
    }
    throw new UnreadableRoom(code)
  }

  /** Takes in what others have written. */
  async catchUp(): Promise<void> {
    const rows = await this.store.entriesAfter(this.code, this.state.seq)
    if (rows.length === 0) return
    const state =
      advance(this.code, this.state, rows) ?? (await Journal.load(this.store, this.code))?.state
    if (!state) throw new UnreadableRoom(this.code)
    this.state = state
  }

  /** True once the entry is committed and applied; false if another writer came first. */
  async write(entry: Entry, moment: Moment, indexer: Indexer): Promise<boolean> {
    const { after, write } = writeOf(this, entry, moment, indexer)
    const entries = after.seq - this.snapshot.seq
    if (write.edge || entries >= ENTRIES_PER_SNAPSHOT) {
      write.snapshot = snapshotOf(this.code, after, moment.runningTime)
      // Looking reads every row, and after nothing but moves there is none to empty.
      if (after.moves - this.snapshot.moves < entries) write.emptiesAfter = this.snapshot.seq
    }
    if (!(await this.store.append(write))) return false
    if (write.snapshot) this.snapshot = countsOf(after)
    this.state = after
    const { game, body } = write.row
    this.keptBytes = ROW_BYTES + (game === null ? 0 : Buffer.byteLength(body))
    return true
  }
}
