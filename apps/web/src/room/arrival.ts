import { router } from '../app/router.svelte.ts'
import { settings } from '../device/settings.svelte.ts'
import { opener } from '../home/opener.svelte.ts'
import { t } from '../i18n/index.ts'
import { confirm } from '../ui/question.svelte.ts'
import type { Table } from './table.svelte.ts'

/** Seats the player who has just started this table, and begins a game against the computer. */
export async function settleIn(table: Table): Promise<void> {
  const company = opener.arrive(table.room.code)
  if (!company || !(await table.sit(settings.name.value)) || company === 'friends') return
  await table.send({ type: 'addBot', level: 'perfect' })
  await table.send({ type: 'start' })
}

/** Takes the seat that a one-time link offers. It asks first, since previews open links too. */
export async function claimOfferedSeat(table: Table, hash: string): Promise<void> {
  const key = /^#seat=([\w-]+)/.exec(hash)?.[1]
  if (!key) return
  const agreed = await confirm(t.room.claim)
  router.dropHash()
  if (agreed) await table.send({ type: 'claimSeat', key })
}
