import { setImmediate as yieldToGames } from 'node:timers/promises'
import { isWorthResending } from '@tenk/protocol'
import type { Services } from '../services.ts'
import { endKeysOf } from '../../rooms/actions.ts'
import type { Job } from '../../scheduler/job-runner.ts'
import { PlayerStore } from './store/player-store.ts'
import type { Effect } from '../../store/tables.ts'
import type { DeviceGone } from './changes.ts'

const REPLACE_KEYS = 'replace-player-keys'
/** A link to a seat is good for minutes, so it is at one of the tables where the player sat last. */
const TABLES_WITH_SEAT_LINKS = 50

/** Gives the effect after which a job ends each key to a table or a seat that a player's devices may know. */
export function replaceKnownKeys(services: Pick<Services, 'store' | 'scheduler' | 'rooms'>) {
  const { store, scheduler, rooms } = services
  const { devices, traces } = store.part(PlayerStore)
  async function replaceAll({ key, data }: Job): Promise<null> {
    // The job of an earlier version has no list, and its key is the player.
    const playerId = (await devices.playerOf(key)) ?? key
    for (const code of data ? data.split(' ') : await traces.privateTables(playerId)) {
      const answer = await endKeysOf(rooms, code, playerId)
      if (!answer.ok && isWorthResending(answer.code)) throw new Error(answer.message)
      await yieldToGames()
    }
    return null
  }
  scheduler.handle(REPLACE_KEYS, replaceAll, { atOnce: 2 })

  // The tables are listed in the commit, since an erasure is about to take the way to them.
  return ({ playerId, mayBeMisused }: DeviceGone): Effect =>
    async (transaction) => {
      if (playerId === null || !mayBeMisused) return
      const { traces } = new PlayerStore(transaction)
      // A player has one such job, however many of their devices leave.
      const waiting = await traces.jobData(REPLACE_KEYS, playerId)
      const seated = await traces.latestSeats(playerId, TABLES_WITH_SEAT_LINKS)
      const known = [...seated.map(({ room }) => room), ...(await traces.privateTables(playerId))]
      const codes = new Set([...known, ...waiting.split(' ')])
      const list = [...codes].join(' ').trim()
      if (list) await scheduler.set(REPLACE_KEYS, playerId, scheduler.now(), list)(transaction)
    }
}
