import type { Database } from '../../../store/tables.ts'
import type { PlanRow } from './tables.ts'

export class PlanStore {
  constructor(private readonly db: Database) {}

  find(club: string): Promise<PlanRow | undefined> {
    return this.db.selectFrom('night_plans').selectAll().where('club', '=', club).executeTakeFirst()
  }

  async save(plan: PlanRow): Promise<void> {
    const insert = this.db.insertInto('night_plans').values(plan)
    await insert.onConflict((conflict) => conflict.column('club').doUpdateSet(plan)).execute()
  }

  /** With `until`, only one that starts by then. */
  async delete(club: string, until = Number.MAX_SAFE_INTEGER): Promise<void> {
    await this.db
      .deleteFrom('night_plans')
      .where('club', '=', club)
      .where('starts_at', '<=', until)
      .execute()
  }
}
