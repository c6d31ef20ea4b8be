import { DeviceStore } from '../../players/store/devices.ts'
import type { Database } from '../../../store/tables.ts'
import type { MemberRow } from './tables.ts'

/** Someone who is in the club now. */
export type CurrentMember = MemberRow & { holder: string }

export class MemberStore {
  constructor(private readonly db: Database) {}

  /** Former members too. The longest-standing comes first. */
  all(club: string): Promise<MemberRow[]> {
    return this.inClub(club).execute()
  }

  /** The longest-standing comes first. */
  current(club: string): Promise<CurrentMember[]> {
    return this.inClub(club).where('left_at', 'is', null).$castTo<CurrentMember>().execute()
  }

  /** Their memberships of every club, past ones too. */
  heldBy(holders: string[]): Promise<MemberRow[]> {
    return this.db.selectFrom('club_members').selectAll().where('holder', 'in', holders).execute()
  }

  /** All the holders of the player who has this one. */
  async linkedWith(holder: string): Promise<string[]> {
    const devices = new DeviceStore(this.db)
    const player = await devices.playerOf(holder)
    return player === null ? [holder] : devices.holdersOf(player)
  }

  async add(member: MemberRow): Promise<void> {
    await this.db.insertInto('club_members').values(member).execute()
  }

  async update(id: string, change: Partial<MemberRow>): Promise<void> {
    await this.db.updateTable('club_members').set(change).where('id', '=', id).execute()
  }

  /** Has all who count as the member `from` count as the member `to`. */
  async redirect(club: string, from: string, to: string): Promise<void> {
    const members = this.db.updateTable('club_members').set({ counts_as: to })
    await members.where('club', '=', club).where('counts_as', '=', from).execute()
  }

  private inClub(club: string) {
    return this.db.selectFrom('club_members').selectAll().where('club', '=', club).orderBy('number')
  }
}
