import { sql } from 'kysely'
import type { Database } from '../../../store/tables.ts'
import type { Who } from '../../players/players.ts'

/** PostgreSQL would give a sum as text. */
const total = (column: string) => sql<number>`cast(sum(${sql.ref(column)}) as integer)`

/** Reads the results themselves, so a record goes wherever its games are moved, and is erased with them. */
export class RivalStore {
  constructor(private readonly db: Database) {}

  /** By level, for games of two on equal terms. One that nobody won adds to neither side. */
  records({ playerId: holder, person }: Who) {
    return this.db
      .selectFrom('result_players as own')
      .innerJoin('result_players as rival', 'rival.game', 'own.game')
      .select(['rival.bot as level', total('own.won').as('wins'), total('rival.won').as('losses')])
      .where((where) => where.and({ 'own.holder': holder, 'own.person': person }))
      .where('rival.bot', 'is not', null)
      .where('own.head_start', 'is', null)
      .where('rival.head_start', 'is', null)
      .where((where) =>
        where.not(
          where.exists(
            where
              .selectFrom('result_players as third')
              .select('third.place')
              .whereRef('third.game', '=', 'own.game')
              .where('third.place', '=', 2),
          ),
        ),
      )
      .groupBy('rival.bot')
      .execute()
  }
}
