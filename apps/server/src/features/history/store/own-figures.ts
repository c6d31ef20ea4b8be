import { HABITS } from '@tenk/protocol'
import type { GameCosts } from '@tenk/strategy'
import { sql } from 'kysely'
import { groupBy } from '../../../lib/group-by.ts'
import type { Database } from '../../../store/tables.ts'

/** PostgreSQL would give a sum as text. */
const total = (column: string) => sql<number>`cast(sum(${sql.ref(column)}) as integer)`

const BEST_TURN = sql<number | null>`(select best_turn from result_players
  where holder = own.holder and person = own.person and best_turn is not null
  order by best_turn desc limit 1)`

/** Only games of two count for skill. */
const PLACES = 2

/** Two people who have been joined may have had a place each. Their game is still one sample. */
function meanCosts(places: GameCosts[]): GameCosts {
  const mean = (costOf: (place: GameCosts) => number) =>
    places.reduce((sum, place) => sum + costOf(place), 0) / places.length
  const habits = HABITS.map((kind) => [kind, mean((place) => place.habits[kind] ?? 0)] as const)
  return { givenAway: mean((place) => place.givenAway), habits: Object.fromEntries(habits) }
}

/** What a player's own results add up to. No other player's games are read. */
export class OwnFigureStore {
  constructor(private readonly db: Database) {}

  /** By person, the one with the most games first. */
  totals(holder: string, limit: number) {
    return this.db
      .selectFrom('person_totals as own')
      .select([
        'person',
        total('own.games').as('games'),
        total('wins').as('wins'),
        BEST_TURN.as('bestTurn'),
        total('choices').as('choices'),
        total('best_choices').as('bestChoices'),
      ])
      .where('holder', '=', holder)
      .groupBy(['holder', 'person'])
      .orderBy('games', 'desc')
      .orderBy('person')
      .limit(limit)
      .execute()
  }

  /** Of the latest games that count for skill, newest first. An index holds only such games. */
  async costs(holder: string, person: string, limit: number): Promise<GameCosts[]> {
    const rows = await this.db
      .selectFrom('result_players')
      .select(['game', 'given_away', 'habits'])
      .where((where) => where.and({ holder, person }))
      .where('given_away', 'is not', null)
      .orderBy('ended_at', 'desc')
      .orderBy('game', 'desc')
      .limit(limit * PLACES)
      .execute()
    const places = rows.map(({ game, given_away, habits }) => ({
      game,
      givenAway: given_away ?? 0,
      habits: JSON.parse(habits ?? '{}') as GameCosts['habits'],
    }))
    return [...groupBy(places, ({ game }) => game).values()].slice(0, limit).map(meanCosts)
  }

  /** Newest first. */
  latest(holder: string, person: string, limit: number) {
    return this.db
      .selectFrom('result_players')
      .select(['game', 'name', 'ended_at', 'choices', 'best_choices'])
      .where('holder', '=', holder)
      .where('person', '=', person)
      .orderBy('ended_at', 'desc')
      .limit(limit)
      .execute()
  }
}
