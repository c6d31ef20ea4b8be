// Whatever changes whose a result is, or what it counts for, goes through here, so that totals follow.
import { sql, type Expression, type ExpressionOrFactory, type SqlBool } from 'kysely'
import { sumUp } from './person-totals.ts'
import type { Database, Effect, Tables } from './tables.ts'

const PLAYERS_PER_STATEMENT = 500

export interface Result {
  game: Tables['results']
  /** In order of play. */
  players: Tables['result_players'][]
}

type Players = ExpressionOrFactory<Tables, 'result_players', SqlBool>

const inGames = (rows: { game: string }[]) =>
  sql<boolean>`game in (${sql.join([...new Set(rows.map(({ game }) => game))])})`

/** Takes one result or more, and leaves those that are there already as they are. */
export const saveResults =
  (results: Result[]): Effect =>
  async (db) => {
    await db
      .insertInto('results')
      .values(results.map(({ game }) => game))
      .onConflict((conflict) => conflict.doNothing())
      .execute()
    const added = await db
      .insertInto('result_players')
      .values(results.flatMap(({ players }) => players))
      .onConflict((conflict) => conflict.doNothing())
      .returning('game')
      .execute()
    if (added.length > 0) await sumUp(db, inGames(added), 1)
  }

/** Keeps other changes to these rows waiting until the transaction ends. */
function lock(db: Database, which: Players) {
  const touch = db.updateTable('result_players').set((row) => ({ won: row.ref('won') }))
  return touch.where(which).returning(['game', 'place', 'holder']).execute()
}

/** Nothing stays under the id of someone who has no games left. */
async function dropEmpty(db: Database, rows: { holder: string | null }[]): Promise<void> {
  const holders = [...new Set(rows.flatMap(({ holder }) => holder ?? []))]
  if (holders.length === 0) return
  await db
    .deleteFrom('person_totals')
    .where('holder', 'in', holders)
    .where('games', '=', 0)
    .execute()
}

/** Within a transaction: has `change` alter these players, some at a time. False if there were none. */
export async function changePlayers(
  db: Database,
  which: Players,
  change: (some: Expression<SqlBool>) => Promise<unknown>,
): Promise<boolean> {
  // They are named one by one from here on, since `which` may stop fitting them, or come to fit others.
  const locked = await lock(db, which)
  for (let from = 0; from < locked.length; from += PLAYERS_PER_STATEMENT) {
    const rows = locked.slice(from, from + PLAYERS_PER_STATEMENT)
    const keys = rows.map(({ game, place }) => `${game} ${place}`)
    const some = sql<boolean>`${inGames(rows)} and game || ' ' || place in (${sql.join(keys)})`
    await sumUp(db, some, -1)
    await change(some)
    await sumUp(db, some, 1)
  }
  await dropEmpty(db, locked)
  return locked.length > 0
}

/** As `changePlayers`, where all get the same values. */
export const setPlayers = (db: Database, which: Players, to: Partial<Tables['result_players']>) =>
  changePlayers(db, which, (some) => db.updateTable('result_players').set(to).where(some).execute())

/** Within a transaction. */
export async function deleteResults(db: Database, games: Expression<SqlBool>): Promise<void> {
  const locked = await lock(db, games)
  await sumUp(db, games, -1)
  await dropEmpty(db, locked)
  for (const table of ['result_players', 'results'] as const) {
    await db.deleteFrom(table).where(games).execute()
  }
}
