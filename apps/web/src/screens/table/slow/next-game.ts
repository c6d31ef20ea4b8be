import type { Me } from '@tenk/protocol'
import { showWaiting } from '../../../alerts/badge.ts'
import { api } from '../../../device/api.ts'
import { Request } from '../../../ui/request.svelte.ts'

/** It also brings the count on the app's icon up to date. */
export const requestOwnTables = () =>
  new Request(async (signal) => {
    const answer = await api('GET /api/me', { signal })
    if (answer.ok) showWaiting(answer.value.tables)
    return answer
  })

/** Another table that waits for this player. One where other people wait comes first. */
export function nextGame(me: Me | null, code: string) {
  const waiting = me?.tables.filter((table) => table.yourTurn && table.code !== code) ?? []
  return waiting.find(({ alone }) => !alone) ?? waiting[0]
}
