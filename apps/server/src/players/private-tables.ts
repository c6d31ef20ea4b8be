import type { Parts } from '../parts.ts'
import { replaceKey } from '../rooms/actions.ts'
import { atEachTable } from '../scheduler/table-job.ts'
import { PlayerStore } from '../store/players/player-store.ts'

/** Gives the effect after which a job replaces each table's key that a player's devices may know. */
export function replaceKnownKeys(parts: Parts) {
  const { devices, traces } = parts.store.part(PlayerStore)
  const tablesOf = async (player: string) =>
    traces.privateTables(await devices.holdersOf((await devices.playerOf(player)) ?? player))
  return atEachTable(parts, 'replace-player-keys', tablesOf, (room) =>
    replaceKey(parts.rooms, room),
  )
}
