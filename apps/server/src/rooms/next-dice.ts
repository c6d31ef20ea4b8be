import type { Dice } from '../lib/dice.ts'
import type { Store } from '../store/store.ts'
import { drawNextDice } from './decide/games.ts'
import type { Room } from './room.ts'
import type { RoomState, Table } from './state/state.ts'

/**
 * Keeps a secret from serving twice. A server cannot tell a restart from a restored backup, whose
 * next secrets may since have been played and published. So it trusts none drawn before it started.
 */
export class NextDice {
  private ownStart: Promise<number> | null = null

  constructor(
    private readonly store: Store,
    private readonly dice: Dice,
  ) {}

  /** The number of this server's start. If the store cannot count it now, the next call tries again. */
  countStart(): Promise<number> {
    this.ownStart ??= this.store.countStart().catch((error: unknown) => {
      this.ownStart = null
      throw error
    })
    return this.ownStart
  }

  /** New dice, which every server that is running now will trust. */
  async draw(): Promise<Table['next']> {
    await this.countStart()
    return drawNextDice(this.dice, await this.store.serverStarts())
  }

  /** Call before a socket is shown the room. False if its dice had to be replaced, and could not be. */
  async renew(room: Room): Promise<boolean> {
    const ownStart = await this.countStart()
    const isTrusted = ({ table }: RoomState) => table.next.serverStarts >= ownStart
    if (isTrusted(room.state)) return true
    const next = await this.draw()
    return (await room.submit((state) => (isTrusted(state) ? null : { table: { next } }))).ok
  }
}
