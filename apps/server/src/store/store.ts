import { sql } from 'kysely'
import type { Logger } from '../lib/log.ts'
import type { Metrics } from '../lib/metrics.ts'
import { append, type Indexed, type Write } from './append.ts'
import { CommitQueue } from './commit-queue.ts'
import { Expiry } from './expiry.ts'
import { saveListings } from './listings.ts'
import { SolutionStore } from './solutions.ts'
import type { Database, Effect, GameRow, LogRow, RoomRow } from './tables.ts'
import { inTransaction } from './transaction.ts'

const CODES_PER_QUERY = 500

export interface StoreOptions {
  entriesQueued: number
  log: Logger
  metrics: Metrics | null
}

/** Rooms and their logs, in SQLite or PostgreSQL. Any method rejects if the database fails. */
export class Store {
  /** The last write failed. */
  failing = false
  readonly expiry: Expiry
  private readonly queue: CommitQueue

  constructor(
    private readonly db: Database,
    private readonly options: StoreOptions,
  ) {
    this.queue = new CommitQueue((writes) => this.commit(writes), options.entriesQueued)
    this.expiry = new Expiry(db)
  }

  solutions(capacity: number, pinned: string[]): SolutionStore {
    return new SolutionStore(this.db, capacity, pinned)
  }

  /** Makes one of the classes in this folder or below it, on this database. */
  part<Part>(Kind: new (db: Database) => Part): Part {
    return new Kind(this.db)
  }

  /** Makes these changes in one transaction. */
  async apply(...effects: Effect[]): Promise<void> {
    await inTransaction(this.db, async (transaction) => {
      for (const effect of effects) await effect(transaction)
    })
  }

  close(): Promise<void> {
    return this.db.destroy()
  }

  /** Counts the start of a server, and gives the count. */
  async countStart(): Promise<number> {
    const upsert = this.db
      .insertInto('starts')
      .values({ id: 1, count: 1 })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ count: sql`starts.count + 1` }))
    await this.watched(() => upsert.execute())
    return this.serverStarts()
  }

  /** How many times servers have started on this database. */
  async serverStarts(): Promise<number> {
    const row = await this.db.selectFrom('starts').select('count').executeTakeFirst()
    return row?.count ?? 0
  }

  /** False if the code is taken. If an effect throws, there is no room either. */
  async createRoom(room: RoomRow, { listing, effects = [] }: Indexed = {}): Promise<boolean> {
    const create = async (db: Database) => {
      const insert = db.insertInto('rooms').values(room)
      const result = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirst()
      if (result.numInsertedOrUpdatedRows !== 1n) return false
      if (listing) await saveListings(db, [listing])
      for (const effect of effects) await effect(db)
      return true
    }
    return this.watched(() => inTransaction(this.db, create))
  }

  readRoom(code: string): Promise<RoomRow | undefined> {
    return this.db.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst()
  }

  entriesAfter(room: string, seq: number): Promise<LogRow[]> {
    const entries = this.db.selectFrom('log').selectAll().where('room', '=', room)
    return entries.where('seq', '>', seq).orderBy('seq').execute()
  }

  /** True once committed, false if another writer has that place in the log. */
  append(write: Write): Promise<boolean> {
    return this.queue.add(write)
  }

  /** The last entry of each of these rooms that still exists. */
  async heads(codes: string[]): Promise<Map<string, number>> {
    const heads = new Map<string, number>()
    for (let from = 0; from < codes.length; from += CODES_PER_QUERY) {
      const rows = await this.db
        .selectFrom('rooms')
        .select((select) => [
          'code',
          select
            .selectFrom('log')
            .select(({ fn }) => fn.max('seq').as('seq'))
            .whereRef('log.room', '=', 'rooms.code')
            .as('head'),
        ])
        .where('code', 'in', codes.slice(from, from + CODES_PER_QUERY))
        .execute()
      for (const { code, head } of rows) heads.set(code, head ?? 0)
    }
    return heads
  }

  readGame(id: string): Promise<GameRow | undefined> {
    return this.db.selectFrom('games').selectAll().where('id', '=', id).executeTakeFirst()
  }

  /** Up to `count` of a game's entries after the entry `seq`, in order. */
  gameEntries(game: GameRow, seq: number, count: number): Promise<LogRow[]> {
    let entries = this.db.selectFrom('log').selectAll().where('room', '=', game.room)
    if (game.last_seq !== null) entries = entries.where('seq', '<=', game.last_seq)
    return entries
      .where('seq', '>', Math.max(seq, game.first_seq - 1))
      .where('game', '=', game.id)
      .orderBy('seq')
      .limit(count)
      .execute()
  }

  /** Whether a write goes through just now, with no lock in the way on the tables that games write. */
  async canWrite(at: number): Promise<boolean> {
    const probe = async (db: Database) => {
      await db
        .insertInto('probe')
        .values({ id: 1, at })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ at }))
        .execute()
      for (const table of ['log', 'rooms', 'games'] as const) {
        await db
          .deleteFrom(table)
          .where(sql<boolean>`1 = 0`)
          .execute()
      }
    }
    await this.watched(() => inTransaction(this.db, probe)).catch(() => undefined)
    return !this.failing
  }

  private async commit(writes: Write[]): Promise<Write[]> {
    const { metrics } = this.options
    const began = performance.now()
    try {
      const won = await this.watched(() => append(this.db, writes))
      metrics?.commitSeconds.observe((performance.now() - began) / 1000)
      return won
    } catch (error) {
      metrics?.failedCommits.inc()
      throw error
    }
  }

  /** Logs when writing stops working and when it works again, and not each failure between. */
  private async watched<T>(write: () => Promise<T>): Promise<T> {
    const { log } = this.options
    try {
      const result = await write()
      if (this.failing) log.info('The database takes writes again')
      this.failing = false
      return result
    } catch (err) {
      if (!this.failing)
        log.error({ err }, 'The database refuses writes; games wait until it works')
      this.failing = true
      throw err
    }
  }
}
