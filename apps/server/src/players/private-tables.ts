import { setImmediate as yieldToGames } from 'node:timers/promises'
import { isWorthResending } from '@tenk/protocol'
import type { Parts } from '../parts.ts'
import { replaceKey } from '../rooms/actions.ts'
import { PlayerStore } from '../store/players/player-store.ts'

const JOB = 'replace-player-keys'

/** Gives the effect after which a job replaces each table's key that a player's devices may know. */
export function replaceKnownKeys({ scheduler, store, rooms, clock }: Parts) {
  scheduler.handle(JOB, async ({ key }) => {
    const { devices, traces } = store.part(PlayerStore)
    const holders = await devices.holdersOf((await devices.playerOf(key)) ?? key)
    for (const room of await traces.privateTables(holders)) {
      const answer = await replaceKey(rooms, room)
      if (!answer.ok && isWorthResending(answer.code)) throw new Error(answer.message)
      await yieldToGames()
    }
    return null
  })
  return (player: string) => scheduler.set(JOB, player, clock.now())
}
