import type { Database, Effect } from './tables.ts'

/** An effect that must first look into its transaction to know what it is made of. */
export function effectsOf(find: (transaction: Database) => Promise<Effect[]>): Effect {
  let found: Effect[] = []
  const all: Effect = async (transaction) => {
    found = await find(transaction)
    for (const effect of found) await effect(transaction)
  }
  return Object.assign(all, { committed: () => found.forEach((effect) => effect.committed?.()) })
}
