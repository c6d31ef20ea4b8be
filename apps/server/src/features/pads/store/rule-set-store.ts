import type { Database } from '../../../store/tables.ts'
import type { RuleSetRow } from './tables.ts'

export class RuleSetStore {
  constructor(private readonly db: Database) {}

  of(holder: string): Promise<RuleSetRow[]> {
    const rows = this.db.selectFrom('player_rule_sets').selectAll()
    return rows.where('holder', '=', holder).orderBy('id').execute()
  }

  async add(rows: RuleSetRow[]): Promise<void> {
    if (rows.length === 0) return
    const insert = this.db.insertInto('player_rule_sets').values(rows)
    await insert.onConflict((conflict) => conflict.doNothing()).execute()
  }

  async remove(holder: string, ids: string[]): Promise<void> {
    if (ids.length > 0) await this.drop(holder).where('id', 'in', ids).execute()
  }

  async move(from: string, into: string): Promise<void> {
    const rows = await this.drop(from).returningAll().execute()
    await this.add(rows.map((row) => ({ ...row, holder: into })))
  }

  async erase(holder: string): Promise<void> {
    await this.drop(holder).execute()
  }

  private drop(holder: string) {
    return this.db.deleteFrom('player_rule_sets').where('holder', '=', holder)
  }
}
