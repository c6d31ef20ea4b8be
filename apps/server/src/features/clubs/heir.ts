import { isLost } from '../players/identity.ts'
import type { ClubStores } from './store/index.ts'
import type { CurrentMember } from './store/members.ts'
import { PlayerStore } from '../players/store/player-store.ts'

/**
 * Who organises once someone has gone: another organiser, or else the longest-standing member.
 * Those whom no device can act for come last.
 */
export async function heirAmong(stores: ClubStores, members: CurrentMember[]) {
  const players = new PlayerStore(stores.db)
  const inOrder = members.toSorted((one, other) => other.organiser - one.organiser)
  for (const member of inOrder) {
    const player = await players.devices.playerOf(member.holder)
    if (player !== null && !(await isLost(players, player))) return member
  }
  return inOrder[0]
}
