import type { Me } from '@tenk/protocol'

/** Shows on the installed app's icon how many tables with others wait for this player. */
export function showWaiting(tables: Me['tables']): void {
  if (!('setAppBadge' in navigator)) return
  const waiting = tables.filter(({ yourTurn, alone }) => yourTurn && !alone)
  navigator.setAppBadge(waiting.length).catch(() => undefined)
}
