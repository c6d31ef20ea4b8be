import type { Database } from '../../../store/tables.ts'
import type { MemberRow } from './tables.ts'

export class MemberStore {
  constructor(private readonly db: Database) {}

  /** Former members too. The longest-standing comes first. */
  all(club: string): Promise<MemberRow[]> {
    return this.inClub(club).execute()
  }

  /** The longest-standing comes first. */
  current(club: string): Promise<MemberRow[]> {
    return this.inClub(club).where('left_at', 'is', null).execute()
  }

  /** A player's memberships of every club, past ones too. */
  of(playerId: string): Promise<MemberRow[]> {
    return this.db.selectFrom('club_members').selectAll().where('holder', '=', playerId).execute()
  }

  async add(member: MemberRow): Promise<void> {
    await this.db.insertInto('club_members').values(member).execute()
  }

  async update(id: string, change: Partial<MemberRow>): Promise<void> {
    await this.db.updateTable('club_members').set(change).where('id', '=', id).execute()
  }

  /** Has all who count as the member `from`, or claim to be them, follow the member `to`. */
  async redirect(club: string, from: string, to: string): Promise<void> {
    const members = this.db.updateTable('club_members').set({ counts_as: to })
    await members.where('club', '=', club).where('counts_as', '=', from).execute()
    const claims = this.db.updateTable('club_invitations').set({ same_as: to })
    await claims.where('club', '=', club).where('same_as', '=', from).execute()
  }

  /** Deletes a member, and gives another their games. The caller redirects and recounts. */
  async replace(club: string, from: string, to: string): Promise<void> {
    const parts = this.db.updateTable('club_players').set({ member: to })
    await parts.where((where) => where.and({ club, member: from })).execute()
    const games = this.db.updateTable('club_games').set({ added_by: to })
    await games.where((where) => where.and({ club, added_by: from })).execute()
    const named = this.db.updateTable('clubs').set({ named_after: to })
    await named.where((where) => where.and({ code: club, named_after: from })).execute()
    await this.db.deleteFrom('club_members').where('id', '=', from).execute()
  }

  private inClub(club: string) {
    return this.db.selectFrom('club_members').selectAll().where('club', '=', club).orderBy('number')
  }
}
