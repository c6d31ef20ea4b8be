import { setImmediate as yieldToGames } from 'node:timers/promises'
import { parseGameId } from '@tenk/protocol'
import { LRUCache } from 'lru-cache'
import type { Limits } from '../lib/limits/index.ts'
import type { Store } from '../store/store.ts'
import type { GameRow } from '../store/tables.ts'
import { readStored, UnreadableRoom } from './journal.ts'
import { bytesIn, extendRecord, type RecordText } from './record-text.ts'

/** Few enough that reading them holds up no table for long. */
const ENTRIES_PER_READ = 250
/** What a record takes beside its moves, the block of memory that small buffers share included. */
const RECORD_BYTES = 12_000

type Found = RecordText | 'game_not_found' | 'room_damaged' | 'unavailable' | 'rate_limited'

/** Games' records. Each entry is read once while its record stays in memory, whoever asks. */
export class Records {
  private readonly kept: LRUCache<string, RecordText>
  /** The latest read of each game that is being read. */
  private readonly reading = new Map<string, Promise<Found>>()

  constructor(
    private readonly store: Store,
    private readonly limits: Pick<Limits, 'recordBytesInMemory' | 'recordsQueued'>,
  ) {
    this.kept = new LRUCache({
      maxSize: limits.recordBytesInMemory,
      sizeCalculation: ({ moves }) => RECORD_BYTES + bytesIn(moves),
    })
  }

  /** Rejects if the store fails. */
  async find(typedId: string): Promise<Found> {
    const id = parseGameId(typedId)
    // The store is always asked, since another server may have ended or deleted the game.
    const game = id === null ? undefined : await this.store.readGame(id)
    if (!game) return 'game_not_found'
    const known = this.kept.get(game.id)
    if (known?.game.over) return known

    const earlier = this.reading.get(game.id)
    if (!earlier && this.reading.size >= this.limits.recordsQueued) return 'rate_limited'
    // An earlier read may have begun before the latest move, so this one carries on from it.
    const read = (earlier ?? Promise.resolve(known)).then((found) =>
      typeof found === 'string' ? found : this.read(game, found),
    )
    this.reading.set(game.id, read)
    return read.finally(() => this.reading.get(game.id) === read && this.reading.delete(game.id))
  }

  private async read(game: GameRow, known: RecordText | undefined): Promise<Found> {
    let record = known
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
    if (record) this.kept.set(game.id, record)
    return record ?? 'game_not_found'
  }
}
