import { setImmediate as yieldToGames } from 'node:timers/promises'
import { isWorthResending, type Answer } from '@tenk/protocol'
import type { Scheduler } from './scheduler.ts'

/** Gives the effect after which a job does `act` at each of a key's tables. Null passes one over. */
export function atEachTable<Table>(
  { scheduler }: { scheduler: Scheduler },
  job: string,
  tablesOf: (key: string) => Promise<Table[]>,
  act: (table: Table) => Promise<Answer> | null,
) {
  scheduler.handle(job, async ({ key }) => {
    for (const table of await tablesOf(key)) {
      const answer = await act(table)
      if (answer && !answer.ok && isWorthResending(answer.code)) throw new Error(answer.message)
      await yieldToGames()
    }
    return null
  })
  return (key: string) => scheduler.set(job, key, scheduler.now())
}
