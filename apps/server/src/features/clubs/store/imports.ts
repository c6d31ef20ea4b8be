import type { Database } from '../../../store/tables.ts'
import type { ImportRow } from './tables.ts'

/** A club's imports, and the games of the one that is being added. */
export class ImportStore {
  constructor(private readonly db: Database) {}

  /** The latest comes first. */
  of(club: string): Promise<ImportRow[]> {
    const imports = this.db.selectFrom('club_imports').selectAll().where('club', '=', club)
    return imports.orderBy('added_at', 'desc').orderBy('id').execute()
  }

  async add(row: ImportRow, batches: string[]): Promise<void> {
    await this.db.insertInto('club_imports').values(row).execute()
    if (batches.length === 0) return
    const rows = batches.map((games, number) => ({ club: row.club, number, games }))
    await this.db.insertInto('club_import_batches').values(rows).execute()
  }

  async setState({ club, id }: ImportRow, state: ImportRow['state']): Promise<void> {
    const imports = this.db.updateTable('club_imports').set({ state })
    await imports.where((where) => where.and({ club, id })).execute()
  }

  /** Gives the next batch, and deletes it. */
  async takeBatch(club: string): Promise<string | undefined> {
    const batches = this.db.selectFrom('club_import_batches').where('club', '=', club)
    const first = batches.select('number').orderBy('number').limit(1)
    const taking = this.db.deleteFrom('club_import_batches').where('club', '=', club)
    return (await taking.where('number', '=', first).returning('games').executeTakeFirst())?.games
  }

  async someGames({ club, id }: ImportRow, count: number): Promise<string[]> {
    const games = this.db.selectFrom('club_games').select('game').where('club', '=', club)
    return (await games.where('import', '=', id).limit(count).execute()).map(({ game }) => game)
  }

  async delete({ club, id }: ImportRow): Promise<void> {
    await this.db
      .deleteFrom('club_imports')
      .where((where) => where.and({ club, id }))
      .execute()
  }
}
