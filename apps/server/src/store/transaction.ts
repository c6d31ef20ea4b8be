import type { Database } from './tables.ts'

const afterwards = new WeakMap<Database, (() => void)[]>()

/** The one way to make a transaction. What `afterCommit` was given runs once it has gone through. */
export async function inTransaction<T>(
  db: Database,
  work: (transaction: Database) => Promise<T>,
): Promise<T> {
  const runs: (() => void)[] = []
  const result = await db.transaction().execute((transaction) => {
    afterwards.set(transaction, runs)
    return work(transaction)
  })
  for (const run of runs) run()
  return result
}

export function afterCommit(transaction: Database, run: () => void): void {
  const runs = afterwards.get(transaction)
  if (!runs) throw new Error('This is not a transaction that inTransaction has made.')
  runs.push(run)
}
