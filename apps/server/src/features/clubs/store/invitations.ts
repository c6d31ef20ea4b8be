import type { Database } from '../../../store/tables.ts'
import type { Who } from '../../players/players.ts'
import type { InvitationRow } from './tables.ts'

export class InvitationStore {
  constructor(private readonly db: Database) {}

  /** One that the person has already stays as it is. */
  async add(invitation: InvitationRow): Promise<void> {
    const insert = this.db.insertInto('club_invitations').values(invitation)
    await insert.onConflict((conflict) => conflict.doNothing()).execute()
  }

  /** To any club. */
  of(playerId: string): Promise<InvitationRow[]> {
    const invitations = this.db.selectFrom('club_invitations').selectAll()
    return invitations.where('holder', '=', playerId).orderBy('name').execute()
  }

  /** The newest clubs come first. */
  clubsFor({ playerId, person }: Who, most: number) {
    const all = this.db.selectFrom('club_invitations').select('club').where('holder', '=', playerId)
    const codes = person ? all.where('person', '=', person) : all
    const clubs = this.db.selectFrom('clubs').select(['code', 'name']).where('code', 'in', codes)
    return clubs.orderBy('created_at', 'desc').limit(most).execute()
  }

  claimsIn(club: string): Promise<InvitationRow[]> {
    const invitations = this.db.selectFrom('club_invitations').selectAll().where('club', '=', club)
    return invitations.where('same_as', 'is not', null).orderBy('name').orderBy('holder').execute()
  }

  /** In every club. */
  async rename(playerId: string, from: string, to: string): Promise<void> {
    const invitations = this.db.updateTable('club_invitations').set({ name: to })
    await invitations.where((where) => where.and({ holder: playerId, name: from })).execute()
  }

  /** Deletes those that fit all that is given. */
  async drop(club: string, which: Partial<Who> & { claims?: true } = {}) {
    let rows = this.db.deleteFrom('club_invitations').where('club', '=', club)
    if (which.playerId) rows = rows.where('holder', '=', which.playerId)
    if (which.person) rows = rows.where('person', '=', which.person)
    if (which.claims) rows = rows.where('same_as', 'is not', null)
    await rows.execute()
  }
}
