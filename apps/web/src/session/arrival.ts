import { router } from '../device/router.svelte.ts'
import { settings } from '../device/settings.svelte.ts'
import { newTable } from './new-table.svelte.ts'
import { t } from '../i18n/index.ts'
import { confirm } from '../ui/question.svelte.ts'
import type { Session } from './session.svelte.ts'

/** Seats the player who has just started this table, and begins a game against the computer. */
export async function settleIn(session: Session): Promise<void> {
  const company = newTable.arrive(session.room.code)
  if (!company || !(await session.sit(settings.name.value)) || company === 'friends') return
  await session.send({ type: 'addBot', level: 'perfect' })
  await session.send({ type: 'start' })
}

/** Takes the seat that a one-time link offers. It asks first, since previews open links too. */
export async function claimOfferedSeat(session: Session, hash: string): Promise<void> {
  const key = /^#seat=([\w-]+)/.exec(hash)?.[1]
  if (!key) return
  const agreed = await confirm(t.room.claim)
  router.dropHash()
  if (agreed) await session.send({ type: 'claimSeat', key })
}
