import type { Profile } from '@tenk/protocol'
import type { Database, Effect } from '../../../store/tables.ts'
import { afterCommit, inTransaction } from '../../../store/transaction.ts'
import { DeviceStore } from './devices.ts'
import { MoveStore } from './moves.ts'
import { SecretStore } from './secrets.ts'
import { TraceStore } from './traces.ts'

export type StoredProfile = Omit<Profile, 'id'>

/** All that is stored of players themselves. */
export class PlayerStore {
  readonly devices: DeviceStore
  readonly moves: MoveStore
  readonly secrets: SecretStore
  readonly traces: TraceStore

  constructor(private readonly db: Database) {
    this.devices = new DeviceStore(db)
    this.moves = new MoveStore(db)
    this.secrets = new SecretStore(db)
    this.traces = new TraceStore(db)
  }

  /**
   * Runs `work` in a transaction, on a store of its own. Across all servers one runs at a time:
   * they are short and rare, and two links that cross then need no further thought.
   */
  async change<T>(work: (store: PlayerStore) => Promise<T>): Promise<T> {
    return inTransaction(this.db, async (transaction) => {
      await transaction
        .insertInto('players_lock')
        .values({ id: 1 })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ id: 1 }))
        .execute()
      return work(new PlayerStore(transaction))
    })
  }

  /** Within `change`, makes another part's change in the same transaction. */
  async apply(effect: Effect): Promise<void> {
    await effect(this.db)
  }

  /** Within `change`, calls `run` once that has been committed. */
  onCommitted(run: () => void): void {
    afterCommit(this.db, run)
  }

  async profile(player: string): Promise<StoredProfile> {
    const rows = this.db.selectFrom('profiles').select('profile').where('player', '=', player)
    const row = await rows.executeTakeFirst()
    return row ? (JSON.parse(row.profile) as StoredProfile) : { name: '', look: null, people: [] }
  }

  async saveProfile(player: string, { name, look, people }: StoredProfile): Promise<void> {
    const profile = JSON.stringify({ name, look, people })
    await this.db
      .insertInto('profiles')
      .values({ player, profile })
      .onConflict((conflict) => conflict.column('player').doUpdateSet({ profile }))
      .execute()
  }

  async dropProfile(player: string): Promise<void> {
    await this.db.deleteFrom('profiles').where('player', '=', player).execute()
  }
}
