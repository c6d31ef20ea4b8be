import type { Database } from '../../../store/tables.ts'
import { inTransaction } from '../../../store/transaction.ts'
import { ClubStore } from './clubs.ts'
import { ClubGameStore } from './games.ts'
import { ImportStore } from './imports.ts'
import { InvitationStore } from './invitations.ts'
import { MemberStore } from './members.ts'
import { RecordStore } from './records.ts'
import { RunStore } from './runs.ts'
import type { ClubRow } from './tables.ts'
import { TotalStore } from './totals.ts'

/** All that is stored of clubs, on the database or within one transaction. */
export class ClubStores {
  readonly clubs: ClubStore
  readonly members: MemberStore
  readonly invitations: InvitationStore
  readonly games: ClubGameStore
  readonly imports: ImportStore
  readonly totals: TotalStore
  readonly records: RecordStore
  readonly runs: RunStore

  constructor(readonly db: Database) {
    this.clubs = new ClubStore(db)
    this.members = new MemberStore(db)
    this.invitations = new InvitationStore(db)
    this.games = new ClubGameStore(db)
    this.imports = new ImportStore(db)
    this.totals = new TotalStore(db)
    this.records = new RecordStore(db)
    this.runs = new RunStore(db)
  }

  /** Runs `work` in a transaction in which nobody else changes the club. Null if there is no such club. */
  async change<T>(code: string, work: (stores: ClubStores, club: ClubRow) => Promise<T>) {
    return inTransaction(this.db, async (transaction) => {
      const stores = new ClubStores(transaction)
      const club = await stores.clubs.lock(code)
      return club ? work(stores, club) : null
    })
  }
}
