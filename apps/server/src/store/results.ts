import type { Effect, Tables } from './tables.ts'

export interface Result {
  game: Tables['results']
  /** In order of play. */
  players: Tables['result_players'][]
}

/** Takes one result or more, and leaves those that are there already as they are. */
export const saveResults =
  (results: Result[]): Effect =>
  async (db) => {
    await db
      .insertInto('results')
      .values(results.map(({ game }) => game))
      .onConflict((conflict) => conflict.doNothing())
      .execute()
    await db
      .insertInto('result_players')
      .values(results.flatMap(({ players }) => players))
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  }
