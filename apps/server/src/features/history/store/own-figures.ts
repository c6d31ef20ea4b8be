import type { GameCosts } from '@tenk/strategy'
import { sql } from 'kysely'
import type { Database } from '../../../store/tables.ts'

/** PostgreSQL would give a sum as text. */
const total = (of: string) => sql<number>`cast(coalesce(sum(${sql.raw(of)}), 0) as integer)`

const WON_AGAINST_SOMEONE = `case when won = 0 then 0 else
  (select count(*) from result_players second where second.game = own.game and second.place = 1) end`

/** What a player's own results add up to. No other player's games are read. */
export class OwnFigureStore {
  constructor(private readonly db: Database) {}

  /** By person, the one with the most games first. */
  totals(holder: string, limit: number) {
    return this.db
      .selectFrom('result_players as own')
      .select(({ fn }) => [
        sql<string>`person`.as('person'),
        total('1').as('games'),
        total(WON_AGAINST_SOMEONE).as('wins'),
        fn.max<number | null>('best_turn').as('bestTurn'),
        total('choices').as('choices'),
        total('best_choices').as('bestChoices'),
      ])
      .where('holder', '=', holder)
      .where('person', 'is not', null)
      .groupBy('person')
      .orderBy('games', 'desc')
      .orderBy('person')
      .limit(limit)
      .execute()
  }

  /** Of the latest games that count for skill, newest first. An index holds only such games. */
  async costs(holder: string, person: string, limit: number): Promise<GameCosts[]> {
    const games = await this.db
      .selectFrom('result_players')
      .select(['given_away', 'habits'])
      .where((where) => where.and({ holder, person }))
      .where('given_away', 'is not', null)
      .orderBy('ended_at', 'desc')
      .orderBy('game', 'desc')
      .limit(limit)
      .execute()
    return games.map(({ given_away, habits }) => ({
      givenAway: given_away ?? 0,
      habits: JSON.parse(habits ?? '{}') as GameCosts['habits'],
    }))
  }

  /** Newest first. */
  latest(holder: string, person: string, limit: number) {
    return this.db
      .selectFrom('result_players')
      .select(['name', 'ended_at', 'choices', 'best_choices'])
      .where('holder', '=', holder)
      .where('person', '=', person)
      .orderBy('ended_at', 'desc')
      .limit(limit)
      .execute()
  }
}
