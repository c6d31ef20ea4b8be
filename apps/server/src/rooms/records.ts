import { setImmediate as yieldToGames } from 'node:timers/promises'
import { parseGameId } from '@tenk/protocol'
import { LRUCache } from 'lru-cache'
import type { Limits } from '../lib/limits.ts'
import type { Store } from '../store/store.ts'
import type { GameRow } from '../store/tables.ts'
import { readStored, UnreadableRoom } from './journal.ts'
import { bytesIn, extendRecord, type RecordText } from './record-text.ts'

/** Few enough that reading them holds up no table for long. */
const ENTRIES_PER_READ = 250
/** What a record takes beside its moves, the block of memory that small buffers share included. */
const RECORD_BYTES = 12_000

type Absence = 'game_not_found' | 'room_damaged' | 'unavailable' | 'rate_limited'
/** With the revision of the entries that it was read from. */
type Kept = RecordText & { revision: number }
type Found = Kept | Absence

/** Games' records. Each entry is read once while its record stays in memory, whoever asks. */
export class Records {
  private readonly kept: LRUCache<string, Kept>
  /** The latest read of each game that is being read. */
  private readonly reading = new Map<string, Promise<Found>>()

  constructor(
    private readonly store: Store,
    private readonly limits: Pick<Limits, 'recordBytesInMemory' | 'recordsQueued'>,
    /** Whether the secret of that day's game is out. */
    private readonly isPublished: (date: string) => Promise<boolean>,
  ) {
    this.kept = new LRUCache({
      maxSize: limits.recordBytesInMemory,
      sizeCalculation: ({ moves }) => RECORD_BYTES + bytesIn(moves),
    })
  }

  /** Rejects if the store fails. Work that reads each game once should not `keep` it in memory. */
  async find(typedId: string, { keep = true } = {}): Promise<RecordText | Absence> {
    const found = await this.load(typedId, keep)
    if (typeof found === 'string' || found.match.date === undefined) return found
    return { ...found, sealed: !(await this.isPublished(found.match.date)) }
  }

  private async load(typedId: string, keep: boolean): Promise<Found> {
    const id = parseGameId(typedId)
    // The store is always asked, since another server may have ended, changed or deleted it.
    const game = id === null ? undefined : await this.store.readGame(id)
    if (!game) return 'game_not_found'
    const known = this.kept.get(game.id)
    if (known?.game.over && known.revision === game.revision) return known

    const earlier = this.reading.get(game.id)
    if (!earlier && this.reading.size >= this.limits.recordsQueued) return 'rate_limited'
    // An earlier read may have begun before the latest move, so this one carries on from it.
    const read = (earlier ?? Promise.resolve(known)).then((found) =>
      typeof found === 'string' ? found : this.read(game, found, keep),
    )
    this.reading.set(game.id, read)
    return read.finally(() => this.reading.get(game.id) === read && this.reading.delete(game.id))
  }

  private async read(game: GameRow, known: Kept | undefined, keep: boolean): Promise<Found> {
    const { id, revision } = game
    let record: RecordText | undefined = known?.revision === revision ? known : undefined
    try {
      while (!record?.game.over) {
        const rows = await this.store.gameEntries(game, record?.seq ?? 0, ENTRIES_PER_READ)
        if (rows.length > 0) record = readStored(game.room, () => extendRecord(record, rows))
        if (rows.length < ENTRIES_PER_READ) break
        await yieldToGames()
      }
    } catch (error) {
      if (error instanceof UnreadableRoom) return error.refusal
      throw error
    }
    if (!record) return 'game_not_found'
    const kept = { ...record, revision }
    if (keep) this.kept.set(id, kept)
    return kept
  }
}
