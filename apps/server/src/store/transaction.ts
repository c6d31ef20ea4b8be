import { codeOf } from '../lib/failure.ts'
import type { Database } from './tables.ts'

/** PostgreSQL has undone this transaction, so that another which waited for it can go on. */
const DEADLOCK = '40P01'
const ATTEMPTS = 3

const afterwards = new WeakMap<Database, (() => void)[]>()

/**
 * The one way to make a transaction. `work` runs again if it loses a deadlock, so it changes only the
 * database. What `afterCommit` was given runs once it has gone through.
 */
export async function inTransaction<T>(
  db: Database,
  work: (transaction: Database) => Promise<T>,
  attempts = ATTEMPTS,
): Promise<T> {
  const runs: (() => void)[] = []
  let result: T
  try {
    result = await db.transaction().execute((transaction) => {
      afterwards.set(transaction, runs)
      return work(transaction)
    })
  } catch (error) {
    if (codeOf(error) !== DEADLOCK || attempts === 1) throw error
    return inTransaction(db, work, attempts - 1)
  }
  for (const run of runs) run()
  return result
}

export function afterCommit(transaction: Database, run: () => void): void {
  const runs = afterwards.get(transaction)
  if (!runs) throw new Error('This is not a transaction that inTransaction has made.')
  runs.push(run)
}
