import { setImmediate as yieldToGames } from 'node:timers/promises'
import { cursorOf, readCursor } from '../../lib/cursor.ts'
import type { Services } from '../services.ts'
import { ClubStores } from './store/index.ts'
import type { ClubRow } from './store/tables.ts'
import { setJob } from '../../store/jobs.ts'
import { monthOf } from './months.ts'

const JOB = 'recount'
/** Few enough that no table notices the wait. */
const GAMES_PER_BATCH = 40

/** Counts the next few games of a locked club afresh, the newest first. True if more may be left. */
async function countBatch(stores: ClubStores, { code, recount, time_zone }: ClubRow) {
  if (recount === null) return false
  const done = readCursor(recount)
  const before = done && { ended_at: done.at, game: done.id }
  const games = await stores.games.rows(code, GAMES_PER_BATCH, before)
  const ids = games.map(({ game }) => game)
  await stores.totals.around(ids, async () => {
    for (const { game, ended_at, month } of games) {
      const right = monthOf(ended_at, time_zone)
      if (right !== month) await stores.games.update(game, { month: right })
    }
  })
  const last = games[GAMES_PER_BATCH - 1]
  await stores.clubs.update(code, { recount: last ? cursorOf(last.ended_at, last.game) : null })
  if (!last) await stores.totals.dropEmpty(code)
  return last !== undefined
}

/**
 * Has a locked club's totals follow a change to its time zone, its members or who played. A small
 * club is done in this transaction, and a job finishes a large one.
 */
export async function startRecount(stores: ClubStores, code: string): Promise<void> {
  const club = await stores.clubs.find(code)
  if (club && (await countBatch(stores, { ...club, recount: '' }))) {
    await setJob(JOB, code, 0, '')(stores.db)
  }
}

/**
 * Carries recounts on. The club's row says how far one has got, so any number of requests, jobs and
 * servers may share it.
 */
export class Recounts {
  private readonly stores: ClubStores
  /** A server counts one batch at a time, however many are asked for, and serves its tables in between. */
  private turn: Promise<unknown> = Promise.resolve()

  constructor({ store, scheduler }: Pick<Services, 'store' | 'scheduler'>) {
    this.stores = store.part(ClubStores)
    scheduler.handle(JOB, ({ key }) => this.run(key).then(() => null), { atOnce: 1 })
  }

  /** Waits until the club's totals are up to date. It never rejects, since the job tries again. */
  finish(code: string): Promise<void> {
    return this.run(code).catch(() => undefined)
  }

  private async run(code: string): Promise<void> {
    while (typeof (await this.stores.clubs.find(code))?.recount === 'string') {
      const batch = this.turn.then(() => this.stores.change(code, countBatch))
      this.turn = Promise.allSettled([batch]).then(() => yieldToGames())
      await batch
    }
  }
}
