import type { Database } from '../../../store/tables.ts'
import type { SecretRow } from './tables.ts'

type Match = Partial<SecretRow> & ({ hash: string } | { player: string })

/** The hashes of link keys, cookies and recovery links. */
export class SecretStore {
  constructor(private readonly db: Database) {}

  /** The newest first. */
  find(match: Match): Promise<SecretRow[]> {
    const secrets = this.db.selectFrom('player_secrets').selectAll()
    return secrets
      .where((where) => where.and(match))
      .orderBy('made_at', 'desc')
      .execute()
  }

  /** It goes through the whole table, so it is for the operator's commands. */
  all(kind: SecretRow['kind']): Promise<SecretRow[]> {
    return this.db.selectFrom('player_secrets').selectAll().where('kind', '=', kind).execute()
  }

  /** Adds one, and leaves no more than `most` of those that `among` matches, this one included. */
  async add(secret: SecretRow, among: Match, most: number): Promise<void> {
    for (const { hash } of (await this.find(among)).slice(most - 1)) await this.drop({ hash })
    await this.db.insertInto('player_secrets').values(secret).execute()
  }

  async drop(match: Match): Promise<void> {
    await this.db
      .deleteFrom('player_secrets')
      .where((where) => where.and(match))
      .execute()
  }

  async move(from: string, player: string): Promise<void> {
    await this.db.updateTable('player_secrets').set({ player }).where('player', '=', from).execute()
  }
}
