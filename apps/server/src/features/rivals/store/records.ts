import { sql } from 'kysely'
import type { Database } from '../../../store/tables.ts'
import type { Who } from '../../players/players.ts'

/** PostgreSQL would give a sum as text. */
const total = (column: string) => sql<number>`cast(sum(${sql.ref(column)}) as integer)`

export class RivalStore {
  constructor(private readonly db: Database) {}

  /** By level, for games of two on equal terms. One that nobody won adds to neither side. */
  records({ playerId: holder, person }: Who) {
    return this.db
      .selectFrom('person_totals')
      .select(['kind as level', total('wins').as('wins'), total('losses').as('losses')])
      .where((where) => where.and({ holder, person }))
      .groupBy('kind')
      .execute()
  }
}
