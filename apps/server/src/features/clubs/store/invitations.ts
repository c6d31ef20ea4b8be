import type { Database } from '../../../store/tables.ts'
import type { InvitationRow } from './tables.ts'

export class InvitationStore {
  constructor(private readonly db: Database) {}

  async add(invitations: InvitationRow[]): Promise<void> {
    if (invitations.length === 0) return
    const insert = this.db.insertInto('club_invitations').values(invitations)
    await insert.onConflict((conflict) => conflict.doNothing()).execute()
  }

  /** To any club. */
  heldBy(holders: string[]): Promise<InvitationRow[]> {
    const invitations = this.db.selectFrom('club_invitations').selectAll()
    return invitations.where('holder', 'in', holders).orderBy('name').execute()
  }

  /** The newest clubs come first. */
  clubsFor(holders: string[], most: number) {
    const codes = this.db
      .selectFrom('club_invitations')
      .select('club')
      .where('holder', 'in', holders)
    const clubs = this.db.selectFrom('clubs').select(['code', 'name']).where('code', 'in', codes)
    return clubs.orderBy('created_at', 'desc').limit(most).execute()
  }

  claimsIn(club: string): Promise<InvitationRow[]> {
    const invitations = this.db.selectFrom('club_invitations').selectAll().where('club', '=', club)
    return invitations.where('same_as', 'is not', null).orderBy('name').orderBy('holder').execute()
  }

  /** In every club. */
  async rename(holder: string, from: string, to: string): Promise<void> {
    const invitations = this.db.updateTable('club_invitations').set({ name: to })
    await invitations.where((where) => where.and({ holder, name: from })).execute()
  }

  /** Deletes those that fit all that is given. */
  async drop(which: { club: string; holders?: string[]; person?: string; claims?: true }) {
    let rows = this.db.deleteFrom('club_invitations').where('club', '=', which.club)
    if (which.holders) rows = rows.where('holder', 'in', which.holders)
    if (which.person) rows = rows.where('person', '=', which.person)
    if (which.claims) rows = rows.where('same_as', 'is not', null)
    await rows.execute()
  }
}
