import type { Logger } from '../lib/log.ts'
import type { Metrics } from '../lib/metrics.ts'
import { append, type Write } from './append.ts'
import { CommitQueue } from './commit-queue.ts'
import type { Database, LogRow, RoomRow } from './tables.ts'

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
  private readonly queue: CommitQueue

  constructor(
    private readonly db: Database,
    private readonly options: StoreOptions,
  ) {
    this.queue = new CommitQueue((writes) => this.commit(writes), options.entriesQueued)
  }

  /** False if the code is taken. */
  createRoom(room: RoomRow): Promise<boolean> {
    const insert = this.db.insertInto('rooms').values(room)
    return this.watched(async () => {
      const result = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirst()
      return result.numInsertedOrUpdatedRows === 1n
    })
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

  /** The entries of a game, in order; none if there is no such game. */
  async gameEntries(id: string): Promise<LogRow[]> {
    const game = await this.db
      .selectFrom('games')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst()
    if (!game) return []
    let entries = this.db.selectFrom('log').selectAll().where('room', '=', game.room)
    if (game.last_seq !== null) entries = entries.where('seq', '<=', game.last_seq)
    return entries
      .where('seq', '>=', game.first_seq)
      .where('game', '=', id)
      .orderBy('seq')
      .execute()
  }

  /** Whether a write goes through just now. */
  async canWrite(at: number): Promise<boolean> {
    const upsert = this.db
      .insertInto('probe')
      .values({ id: 1, at })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ at }))
    await this.watched(() => upsert.execute()).catch(() => undefined)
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
