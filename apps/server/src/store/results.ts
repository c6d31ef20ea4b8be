// Whatever changes whose a result is, or what it counts for, goes through here, so that totals follow.
import {
  sql,
  type Expression,
  type ExpressionOrFactory,
  type SqlBool,
  type UpdateObject,
} from 'kysely'
import { TotalsChange } from './person-totals.ts'
import type { Database, Effect, Tables } from './tables.ts'

const GAMES_PER_STATEMENT = 500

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
    if (added.length === 0) return
    const totals = new TotalsChange(db)
    await totals.count(inGames(added), 1)
    await totals.save()
  }

/**
 * Within a transaction: has `change` alter the games of these players, some at a time. Whole games are
 * locked and counted, since what one place counts for depends on who has the others.
 */
export async function changeGames(
  db: Database,
  which: Players,
  change: (games: Expression<SqlBool>) => Promise<unknown>,
): Promise<void> {
  const locked = await db
    .updateTable('results')
    .set((row) => ({ kind: row.ref('kind') }))
    .where('game', 'in', db.selectFrom('result_players').select('game').where(which))
    .returning('game')
    .execute()
  const totals = new TotalsChange(db)
  for (let from = 0; from < locked.length; from += GAMES_PER_STATEMENT) {
    const games = inGames(locked.slice(from, from + GAMES_PER_STATEMENT))
    await totals.count(games, -1)
    await change(games)
    await totals.count(games, 1)
  }
  await totals.save()
}

/** Within a transaction. False if there were no such players. */
export async function setPlayers(
  db: Database,
  which: Players,
  to: UpdateObject<Tables, 'result_players'>,
): Promise<boolean> {
  const update = db.updateTable('result_players').set(to).where(which)
  let changed = 0n
  await changeGames(db, which, async (games) => {
    changed += (await update.where(games).executeTakeFirst()).numUpdatedRows
  })
  return changed > 0n
}

/** Within a transaction. */
export const deleteResults = (db: Database, which: Players) =>
  changeGames(db, which, async (games) => {
    for (const table of ['result_players', 'results'] as const) {
      await db.deleteFrom(table).where(games).execute()
    }
  })
