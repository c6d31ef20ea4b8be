import { setImmediate as yieldToGames } from 'node:timers/promises'
import { MINUTE_MS, SECOND_MS } from '../lib/clock.ts'
import type { Parts } from '../parts.ts'
import { eraseFromRoom } from '../rooms/erase.ts'
import type { Job } from '../scheduler/job-runner.ts'
import { setJob } from '../store/jobs.ts'
import { PlayerStore } from '../store/players/player-store.ts'
import type { Store } from '../store/store.ts'
import type { Changes } from './changes.ts'
import { playerOf, startAfresh, tokensOf, type Player } from './identity.ts'

export const ERASE = 'erase'
/** A command that was on its way may be saved after its room was gone through, so all is done twice. */
export const SECOND_PASS_MS = MINUTE_MS
/** How long a request waits for the first pass. The job finishes it in any case. */
const WAIT_MS = 6 * SECOND_MS

/** What the job is given. It holds no name. */
interface Order {
  holders: string[]
  /** Tokens that were cut off with no server there to hear of it. */
  unreleased: string[]
  at: number
}

/** Within a change: ends the player and all ways to them, and gives their holders and tokens. */
async function endPlayer(store: PlayerStore, id: string) {
  const [holders, devices] = [await store.devices.holdersOf(id), await tokensOf(store, id)]
  await startAfresh(store, devices)
  await store.devices.eraseHolders(id)
  await store.secrets.drop({ player: id })
  await store.dropProfile(id)
  return { holders, devices }
}

/**
 * For the operator: ends the player who has this id or holder, and leaves the rest to a running
 * server, or to the next that starts. Gives their holders; none if they are erased already.
 */
export function queueErasure(store: Store, holder: string, at: number): Promise<string[]> {
  return store.part(PlayerStore).change(async (players) => {
    const id = await players.devices.playerOf(holder)
    if (id === null) return []
    const { holders, devices } = await endPlayer(players, id)
    const order: Order = { holders, unreleased: devices, at }
    await players.apply(setJob(ERASE, id, at, JSON.stringify(order)))
    return holders
  })
}

/** Erases players. Their access ends in one commit, together with a job that does the rest. */
export class Erasure {
  private readonly running = new Map<string, Promise<void>>()

  constructor(
    private readonly store: PlayerStore,
    private readonly changes: Changes,
    private readonly parts: Parts,
    private readonly kept: { erase(player: Player): Promise<void> }[],
  ) {
    parts.scheduler.handle(ERASE, (job) => this.run(job), { atOnce: 1, leaseMs: 5 * MINUTE_MS })
  }

  async erase(device: string): Promise<void> {
    const { clock, scheduler } = this.parts
    const { id, holders } = await this.store.change(async (store) => {
      const { id } = await playerOf(store, device)
      const { holders, devices } = await endPlayer(store, id)
      await this.changes.release(store, devices)
      await this.changes.deviceGone(store, holders)
      const order: Order = { holders, unreleased: [], at: scheduler.now() }
      await store.apply(scheduler.set(ERASE, id, order.at, JSON.stringify(order)))
      return { id, holders }
    })
    await new Promise<void>((resolve) => {
      const cancel = clock.after(WAIT_MS, resolve)
      // The job logs a failure, and tries again.
      void Promise.allSettled([this.pass(id, holders)])
        .then(cancel)
        .then(resolve)
    })
  }

  private async run({ key: id, data, attempts }: Job): Promise<number | null> {
    const { holders, unreleased, at } = JSON.parse(data) as Order
    const isLast = this.parts.scheduler.now() >= at + SECOND_PASS_MS
    if (unreleased.length > 0 && attempts === 0) {
      await this.store.change((store) => this.changes.release(store, unreleased))
    }
    await this.pass(id, holders)
    return isLast ? null : at + SECOND_PASS_MS
  }

  /** The request and the job share one pass. */
  private pass(id: string, holders: string[]): Promise<void> {
    const pass =
      this.running.get(id) ??
      this.eraseAll({ id, device: id, holders }).finally(() => this.running.delete(id))
    this.running.set(id, pass)
    return pass
  }

  /** One step that fails does not hold up the others. */
  private async eraseAll(player: Player): Promise<void> {
    const { traces } = this.store
    const { holders } = player
    const failures: unknown[] = []
    const attempt = (step: () => Promise<void>) =>
      step().catch((error: unknown) => failures.push(error))
    // Rooms come first, since giving up a seat can end a game and so write the name once more.
    for (const code of new Set((await traces.rooms(holders)).map(({ room }) => room))) {
      await attempt(async () => {
        await eraseFromRoom(this.parts, code, holders)
        await traces.forgetRoom(holders, code)
      })
      await yieldToGames()
    }
    for (const data of this.kept) await attempt(() => data.erase(player))
    await traces.eraseResults(holders)
    await attempt(() => traces.dropOldPages())
    if (failures.length > 0)
      throw new AggregateError(failures, 'A player is not wholly erased yet.')
  }
}
