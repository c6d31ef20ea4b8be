import { randomUUID } from 'node:crypto'
import type { Database, Effect, JobRow } from './tables.ts'

export const setJob =
  (kind: string, key: string, due_at: number, data: string): Effect =>
  (db) => {
    const fields = { due_at, data, mark: randomUUID(), running: 0, attempts: 0 }
    return db
      .insertInto('jobs')
      .values({ kind, key, ...fields })
      .onConflict((conflict) => conflict.columns(['kind', 'key']).doUpdateSet(fields))
      .execute()
  }

export const dropJob =
  (kind: string, key: string): Effect =>
  (db) =>
    db.deleteFrom('jobs').where('kind', '=', kind).where('key', '=', key).execute()

/** False if there is no such job. */
export async function wakeJobs(db: Database, kind: string, prefix: string): Promise<boolean> {
  const jobs = db.updateTable('jobs').set({ due_at: 0 }).where('kind', '=', kind)
  const { numUpdatedRows } = await jobs.where('key', 'like', `${prefix}%`).executeTakeFirst()
  return numUpdatedRows > 0n
}

/** The scheduler's jobs. A change that names a row does nothing if that job has been set anew since. */
export class JobStore {
  constructor(private readonly db: Database) {}

  earliest(kind: string, count: number): Promise<JobRow[]> {
    const jobs = this.db.selectFrom('jobs').selectAll().where('kind', '=', kind)
    return jobs.orderBy('due_at').limit(count).execute()
  }

  /** Keeps the job from other servers for a while. Null if one of them came first. */
  async take(job: JobRow, until: number): Promise<JobRow | null> {
    const fields = { due_at: until, mark: randomUUID(), running: 1 }
    const { numUpdatedRows } = await this.update(job).set(fields).executeTakeFirst()
    return numUpdatedRows === 1n ? { ...job, ...fields } : null
  }

  async putOff(job: JobRow, due_at: number, attempts: number): Promise<void> {
    await this.update(job).set({ due_at, attempts, running: 0 }).execute()
  }

  async finish({ kind, key, mark }: JobRow): Promise<void> {
    await this.db
      .deleteFrom('jobs')
      .where((where) => where.and({ kind, key, mark }))
      .execute()
  }

  /** For a server that has the database to itself: whoever was running these has gone. */
  async freeAll(due_at: number): Promise<void> {
    await this.db.updateTable('jobs').set({ due_at, running: 0 }).where('running', '=', 1).execute()
  }

  private update({ kind, key, mark }: JobRow) {
    return this.db.updateTable('jobs').where((where) => where.and({ kind, key, mark }))
  }
}
