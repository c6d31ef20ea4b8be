import { setImmediate as yieldToGames } from 'node:timers/promises'
import { MINUTE_MS, SECOND_MS } from '../../lib/clock.ts'
import type { Services } from '../services.ts'
import { mergePlayers } from '../../rooms/decide/players.ts'
import type { Room } from '../../rooms/room.ts'
import { playerIdsAt } from '../../rooms/state/access.ts'
import type { Job } from '../../scheduler/job-runner.ts'
import type { PlayerStore } from './store/player-store.ts'
import type { Changes } from './changes.ts'

export const MOVE = 'move-holder'
/** A request that was on its way may still be saved under the former id, so the job looks again. */
const LOOKS_AFTER_MS = [5 * SECOND_MS, MINUTE_MS]
const ROOMS_PER_READ = 200

const hasRooms = async (store: PlayerStore, holder: string) =>
  (await store.moves.rooms(holder, '', 1)).length > 0

/**
 * Moves all that a linked player had to the id that stays. The link's commit moves results and what
 * other parts keep. Rooms change only by entries, so they follow by a job, or as they are looked up.
 */
export class Moves {
  constructor(
    private readonly store: PlayerStore,
    private readonly changes: Changes,
    private readonly services: Pick<Services, 'rooms' | 'scheduler'>,
  ) {
    services.scheduler.handle(MOVE, (job) => this.run(job), { atOnce: 2, leaseMs: 5 * MINUTE_MS })
  }

  /** Within the change that links them. */
  async begin(store: PlayerStore, from: string, into: string): Promise<void> {
    await store.apply(this.jobFor(from))
    if (!(await this.moveRows(store, from, into))) return
    const holders = await store.devices.holdersOf(into)
    for (const hook of this.changes.linkHooks) await store.apply(hook(holders))
  }

  /**
   * Gives what a room has under former ids to their players. It also reaches what no list leads to,
   * such as a watcher who was put out. False if that cannot be saved.
   */
  async follow(room: Room): Promise<boolean> {
    try {
      for (const { holder, player } of await this.store.devices.former(playerIdsAt(room.state))) {
        // The job comes first, as it moves the room's row even after a crash.
        await this.store.change((store) => store.apply(this.jobFor(holder)))
        if (!(await room.submit((state) => mergePlayers(state, [player, holder]))).ok) return false
      }
      return true
    } catch {
      // The store reports its own failures.
      return false
    }
  }

  private jobFor(from: string) {
    const { scheduler } = this.services
    return scheduler.set(MOVE, from, scheduler.now(), String(scheduler.now()))
  }

  /** True if there were results or memberships. While rooms are left, `from` stays one of the player's holders. */
  private async moveRows(store: PlayerStore, from: string, into: string): Promise<boolean> {
    const hadResults = await store.moves.moveResults(from, into)
    const hadClubs = await store.moves.moveMemberships(from, into)
    for (const hook of this.changes.moveHooks) await store.apply(hook(from, into))
    await store.devices.setMoving(from, await hasRooms(store, from))
    return hadResults || hadClubs
  }

  private async run({ key: from, data }: Job): Promise<number | null> {
    const { scheduler } = this.services
    const startedAt = scheduler.now()
    const failures: unknown[] = []
    for (let after: string | undefined = ''; after !== undefined;) {
      const codes: string[] = await this.store.moves.rooms(from, after, ROOMS_PER_READ)
      for (const code of codes) {
        // One room that fails does not hold up the others.
        await this.moveRoom(code, from).catch((error: unknown) => failures.push(error))
        await yieldToGames()
      }
      after = codes[ROOMS_PER_READ - 1]
    }
    const isMoving = await this.toPlayerOf(from, async (store, into) => {
      await this.moveRows(store, from, into)
      return hasRooms(store, from)
    })
    if (failures.length > 0) throw new AggregateError(failures, 'Some rooms have not followed yet.')
    if (isMoving) return scheduler.now()
    return LOOKS_AFTER_MS.map((ms) => Number(data) + ms).find((at) => at > startedAt) ?? null
  }

  private async moveRoom(code: string, from: string): Promise<void> {
    const player = await this.store.devices.playerOf(from)
    if (player === null) return
    const room = await this.services.rooms.find(code)
    const hasFailed =
      typeof room === 'string'
        ? room === 'unavailable'
        : !(await room.submit((state) => mergePlayers(state, [player, from]))).ok
    if (hasFailed) throw new Error(`Room ${code} took no entry.`)
    await this.toPlayerOf(from, async (store, into) => {
      // The player may have been linked again since, and that link's job may have finished.
      if (into !== player) await store.apply(this.jobFor(player))
      await store.moves.moveSeat(code, from, player)
    })
  }

  /** Does nothing once they are erased, which takes care of all their ids. */
  private toPlayerOf<T>(from: string, work: (store: PlayerStore, into: string) => Promise<T>) {
    return this.store.change(async (store) => {
      const into = await store.devices.playerOf(from)
      return into === null ? undefined : work(store, into)
    })
  }
}
