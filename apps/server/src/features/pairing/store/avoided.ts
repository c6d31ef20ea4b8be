import type { Database } from '../../../store/tables.ts'
import type { Who } from '../../players/players.ts'
import type { AvoidedRow } from './tables.ts'

const asAsker = ({ playerId, person }: Who) => ({ holder: playerId, ...(person && { person }) })
const asOther = ({ playerId, person }: Who) => ({
  other: playerId,
  ...(person && { other_person: person }),
})

/** Who has asked not to meet whom again. */
export class AvoidedStore {
  constructor(private readonly db: Database) {}

  /** The earliest first. */
  of(holder: string): Promise<AvoidedRow[]> {
    const rows = this.db.selectFrom('pairing_avoided').selectAll().where('holder', '=', holder)
    return rows.orderBy('at').execute()
  }

  /** Those rows whose two players are both among these. */
  among(holders: string[]): Promise<Pick<AvoidedRow, 'holder' | 'other'>[]> {
    const rows = this.db.selectFrom('pairing_avoided').select(['holder', 'other'])
    return rows.where('holder', 'in', holders).where('other', 'in', holders).execute()
  }

  async add(row: AvoidedRow): Promise<void> {
    const insert = this.db.insertInto('pairing_avoided').values(row)
    await insert.onConflict((conflict) => conflict.doNothing()).execute()
  }

  async clear(holder: string): Promise<void> {
    await this.db.deleteFrom('pairing_avoided').where('holder', '=', holder).execute()
  }

  /** It follows both of them, so that neither gets round it by linking a new device. */
  async move(from: Who, into: Who): Promise<void> {
    for (const side of [asAsker, asOther]) {
      const rows = this.db.deleteFrom('pairing_avoided').where((where) => where.and(side(from)))
      for (const row of await rows.returningAll().execute())
        await this.add({ ...row, ...side(into) })
    }
  }

  async erase(who: Who): Promise<void> {
    await this.db
      .deleteFrom('pairing_avoided')
      .where((where) => where.or([where.and(asAsker(who)), where.and(asOther(who))]))
      .execute()
  }
}
