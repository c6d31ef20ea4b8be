import type { Database } from '../../../store/tables.ts'
import type { PadRow } from './tables.ts'

type Key = Pick<PadRow, 'holder' | 'id'>

const DELETED = { version: null, bytes: 0, link: null, body: null }

export class PadStore {
  constructor(private readonly db: Database) {}

  /** Those that are not deleted, the latest first. */
  list(holder: string) {
    const rows = this.kept(holder).select(['id', 'version', 'bytes', 'link'])
    return rows.$narrowType<{ version: string }>().execute()
  }

  all(holder: string): Promise<PadRow[]> {
    return this.kept(holder).selectAll().execute()
  }

  find(by: Key | { link: string }): Promise<PadRow | undefined> {
    const rows = this.db.selectFrom('pads').selectAll()
    return rows.where((where) => where.and(by)).executeTakeFirst()
  }

  /** False, and nothing is written, unless the game is new or has one of the versions `over`. */
  async save(row: Omit<PadRow, 'link'>, over: string[]): Promise<boolean> {
    const { version, bytes, seen_at, body } = row
    const saved = await this.db
      .insertInto('pads')
      .values(row)
      .onConflict((conflict) =>
        conflict
          .columns(['holder', 'id'])
          .doUpdateSet({ version, bytes, seen_at, body })
          .where('pads.version', 'in', over),
      )
      .returning('id')
      .executeTakeFirst()
    return saved !== undefined
  }

  /** Also for a game that has yet to arrive. Only the latest `remembered` deletions are kept. */
  async delete(key: Key, seen_at: number, remembered: number): Promise<void> {
    await this.db
      .insertInto('pads')
      .values({ ...key, ...DELETED, seen_at })
      .onConflict((it) => it.columns(['holder', 'id']).doUpdateSet({ ...DELETED, seen_at }))
      .execute()
    const oldest = this.db
      .selectFrom('pads')
      .select('seen_at')
      .where('holder', '=', key.holder)
      .where('version', 'is', null)
      .orderBy('seen_at', 'desc')
      .limit(1)
      .offset(remembered - 1)
    await this.db
      .deleteFrom('pads')
      .where('holder', '=', key.holder)
      .where('version', 'is', null)
      .where('seen_at', '<', oldest)
      .execute()
  }

  /** A game that has a link keeps it. */
  async addLink(key: Key, link: string, seen_at: number): Promise<void> {
    await this.update(key).set({ link, seen_at }).where('link', 'is', null).execute()
  }

  async change(key: Key, change: { link: null } | { seen_at: number }): Promise<void> {
    await this.update(key).set(change).execute()
  }

  /** Of a game that both have, a deletion stays, or else that of `into`. The other's device still has its own. */
  async move(from: string, into: string): Promise<void> {
    const idsOf = (holder: string) =>
      this.db.selectFrom('pads').select('id').where('holder', '=', holder)
    const dropFrom = (holder: string) => this.db.deleteFrom('pads').where('holder', '=', holder)
    const deleted = idsOf(from).where('version', 'is', null)
    await dropFrom(into).where('id', 'in', deleted).execute()
    await dropFrom(from).where('id', 'in', idsOf(into)).execute()
    await this.db.updateTable('pads').set({ holder: into }).where('holder', '=', from).execute()
  }

  async erase(holder: string): Promise<void> {
    await this.db.deleteFrom('pads').where('holder', '=', holder).execute()
  }

  private kept(holder: string) {
    return this.db
      .selectFrom('pads')
      .where('holder', '=', holder)
      .where('version', 'is not', null)
      .orderBy('seen_at', 'desc')
  }

  private update(key: Key) {
    const rows = this.db.updateTable('pads').where((where) => where.and(key))
    return rows.where('version', 'is not', null)
  }
}
