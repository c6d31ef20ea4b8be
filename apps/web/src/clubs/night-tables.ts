import type { Night, NightTable } from '@tenk/protocol'
import { router } from '../device/router.svelte.ts'
import { isListOf, isString, load, save } from '../device/storage.ts'

/** How long a finished table is shown before its phones move on: long enough to see who won. */
export const RESULT_SECONDS = 10

export const isInPlay = ({ phase }: NightTable) => phase !== 'over'

/** Whether a member is at this table, and its game is still to end for them. */
export const playsAt = (table: NightTable, member: string) =>
  isInPlay(table) && table.members.includes(member) && !table.left.includes(member)

/** People who share a device may be at different tables. */
export const tablesOf = (night: Night | null, members: { id: string }[]) =>
  night?.tables.filter((table) => members.some(({ id }) => playsAt(table, id))) ?? []

/** Goes to one of this device's tables, but only once to each, so that Back can leave it. */
export function goToNewTable(own: { code: string }[]): void {
  const visited = load('nightTables', isListOf(isString)) ?? []
  const codes = own.map(({ code }) => code)
  const fresh = codes.find((code) => !visited.includes(code))
  if (!fresh) return
  save('nightTables', [...visited.filter((code) => codes.includes(code)), fresh])
  router.go(`r/${fresh}`)
}
