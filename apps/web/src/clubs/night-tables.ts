import type { Night, NightTable } from '@tenk/protocol'
import * as z from 'zod/mini'
import { router } from '../device/router.svelte.ts'
import { load, save } from '../device/storage.ts'

/** How long a finished table is shown before its phones move on: long enough to see who won. */
export const RESULT_SECONDS = 10

export const isInPlay = ({ phase }: NightTable) => phase !== 'over'

/** Whether a member is at this table, and its game is still to end for them. */
export const playsAt = (table: NightTable, member: string) =>
  isInPlay(table) && table.members.includes(member) && !table.left.includes(member)

/** Those to open. People who share a device may be at different ones, and with real dice there is none. */
export const tablesOf = (night: Night | null, members: { id: string }[]) =>
  night?.tables.filter(
    (table) => !night.realDice && members.some(({ id }) => playsAt(table, id)),
  ) ?? []

/** More than the tables that the people of one device can have at once. */
const VISITS_KEPT = 20

const visited = () => load('nightTables', z.array(z.string())) ?? []

/** Notes that this device has been at a table, by whichever way it came. */
export function noteVisit(code: string): void {
  const others = visited().filter((each) => each !== code)
  save('nightTables', [...others, code].slice(-VISITS_KEPT))
}

/** Goes to one of this device's tables, but only once to each, so that Back can leave it. */
export function goToNewTable(own: { code: string }[]): void {
  const fresh = own.find(({ code }) => !visited().includes(code))
  if (!fresh) return
  noteVisit(fresh.code)
  router.go(`r/${fresh.code}`)
}
