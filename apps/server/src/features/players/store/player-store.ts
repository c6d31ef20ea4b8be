import type { Database } from '../../../store/tables.ts'
import { afterCommit, inTransaction } from '../../../store/transaction.ts'
import { DeviceStore } from './devices.ts'
import { MoveStore } from './moves.ts'
import { PeopleStore } from './people.ts'
import { SecretStore } from './secrets.ts'
import { TraceStore } from './traces.ts'

/** All that is stored of players themselves. */
export class PlayerStore {
  readonly devices: DeviceStore
  readonly moves: MoveStore
  readonly people: PeopleStore
  readonly secrets: SecretStore
  readonly traces: TraceStore

  constructor(private readonly db: Database) {
    this.devices = new DeviceStore(db)
    this.moves = new MoveStore(db)
    this.people = new PeopleStore(db)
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

  /** Within `change`, makes another feature's change in the same transaction. */
  apply<T>(effect: (transaction: Database) => Promise<T>): Promise<T> {
    return effect(this.db)
  }

  /** Within `change`, calls `run` once that has been committed. */
  onCommitted(run: () => void): void {
    afterCommit(this.db, run)
  }
}
