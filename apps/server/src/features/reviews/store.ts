import type { GameCosts } from '@tenk/strategy'
import type { Figures } from '../clubs/store/games.ts'
import { changeGames } from '../../store/results.ts'
import type { Effect } from '../../store/tables.ts'

/** Sets the figures of a game's players, by place. */
export const saveFigures =
  (game: string, figures: Figures[]): Effect =>
  async (db) => {
    // A table that is being brought into a club locks its games too, and so misses no figures.
    await changeGames(
      db,
      (where) => where('game', '=', game),
      async () => {
        for (const [place, own] of figures.entries()) {
          const players = db.updateTable('result_players').set(own)
          await players.where((where) => where.and({ game, place })).execute()
        }
      },
    )
  }

/** Sets what the choices cost, by place, of those for whose skill the game counts. */
export const saveCosts =
  (game: string, byPlace: (GameCosts | undefined)[]): Effect =>
  async (db) => {
    for (const [place, costs] of byPlace.entries()) {
      if (!costs) continue
      await db
        .updateTable('result_players')
        .set({ given_away: costs.givenAway, habits: JSON.stringify(costs.habits) })
        .where((where) => where.and({ game, place }))
        .execute()
    }
  }
