import { setImmediate as yieldToGames } from 'node:timers/promises'
import { MINUTE_MS, SECOND_MS } from '../../lib/clock.ts'
import type { Services } from '../services.ts'
import { eraseFromRoom } from '../../rooms/erase.ts'
import type { Job } from '../../scheduler/job-runner.ts'
import { setJob } from '../../store/jobs.ts'
import { PlayerStore } from './store/player-store.ts'
import type { Store } from '../../store/store.ts'
import type { Changes } from './changes.ts'
import { playerOf, startAfresh, tokensOf, type Player } from './identity.ts'

export const ERASE = 'erase'
/** A command that was on its way may be saved after its room was gone through, so all is done twice. */
export const SECOND_PASS_MS = MINUTE_MS
/** How long a request waits for the first pass. The job finishes it in any case. */
const WAIT_MS = 6 * SECOND_MS
const HOLDERS_PER_QUERY = 500

/** What the job is given. It holds no name. */
interface Order {
  /** Every id that the player has had, their last one first. */
  holders: string[]
  /** Tokens that were cut off with no server there to hear of it. */
  unreleased: string[]
  at: number
}

function* inGroups(holders: string[]) {
  for (let from = 0; from < holders.length; from += HOLDERS_PER_QUERY) {
    yield holders.slice(from, from + HOLDERS_PER_QUERY)
  }
}

/** Within a change: ends the player and all ways to them, and gives their holders and tokens. */
async function endPlayer(store: PlayerStore, id: string) {
  const [holders, devices] = [await store.devices.allHoldersOf(id), await tokensOf(store, id)]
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
    private readonly services: Services,
    private readonly kept: { erase(player: Player): Promise<void> }[],
  ) {
    services.scheduler.handle(ERASE, (job) => this.run(job), { atOnce: 1, leaseMs: 5 * MINUTE_MS })
  }

  async erase(device: string): Promise<void> {
    const { clock, scheduler } = this.services
    const { id, holders } = await this.store.change(async (store) => {
      const { id } = await playerOf(store, device)
      const { holders, devices } = await endPlayer(store, id)
      await this.release(store, devices, holders)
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

  private async release(store: PlayerStore, devices: string[], holders: string[]): Promise<void> {
    await this.changes.release(store, devices)
    for (const some of inGroups(holders)) await this.changes.deviceGone(store, some)
  }

  private async run({ key: id, data }: Job): Promise<number | null> {
    const { scheduler } = this.services
    const { holders, unreleased, at } = JSON.parse(data) as Order
    if (unreleased.length > 0) {
      // However late the sockets close, their last commands have time to arrive.
      const since = Math.max(at, scheduler.now() - SECOND_PASS_MS / 2)
      const rest: Order = { holders, unreleased: [], at: since }
      // The job is replaced in the same commit, so this is tried until it has worked, and no more.
      await this.store.change(async (store) => {
        await this.release(store, unreleased, holders)
        await store.apply(scheduler.set(ERASE, id, scheduler.now(), JSON.stringify(rest)))
      })
      return null
    }
    const isLast = scheduler.now() >= at + SECOND_PASS_MS
    await this.pass(id, holders)
    return isLast ? null : at + SECOND_PASS_MS
  }

  /** The request and the job share one pass. */
  private pass(id: string, holders: string[]): Promise<void> {
    const pass =
      this.running.get(id) ?? this.eraseAll(id, holders).finally(() => this.running.delete(id))
    this.running.set(id, pass)
    return pass
  }

  /** One step that fails does not hold up the others. */
  private async eraseAll(id: string, holders: string[]): Promise<void> {
    const { traces } = this.store
    const failures: unknown[] = []
    const attempt = (step: () => Promise<void>) =>
      step().catch((error: unknown) => failures.push(error))
    for (const some of inGroups(holders)) {
      // Rooms come first, since giving up a seat can end a game and so write the name once more.
      for (const code of new Set((await traces.rooms(some)).map(({ room }) => room))) {
        await attempt(async () => {
          await eraseFromRoom(this.services, code, (playerId) => holders.includes(playerId))
          await traces.forgetRoom(some, code)
        })
        await yieldToGames()
      }
      const player = { id, device: id, holders: some }
      for (const data of this.kept) await attempt(() => data.erase(player))
      await traces.eraseResults(some)
    }
    await attempt(() => traces.dropOldPages())
    if (failures.length > 0)
      throw new AggregateError(failures, 'A player is not wholly erased yet.')
  }
}
