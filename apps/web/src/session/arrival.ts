import { settings } from '../device/settings.svelte.ts'
import { me } from '../people/profile.svelte.ts'
import { computerLevel, forgetPlan, plannedCompany } from './new-table.svelte.ts'
import type { Session } from './session.svelte.ts'

/**
 * Seats the player who has just started this table, and begins a game against the computer. Each
 * step is skipped if it is done, so that a page that was reloaded or left half way can go on.
 */
export async function settleIn(session: Session): Promise<void> {
  const company = plannedCompany(session.room.code)
  if (!company) return
  const untouched = !session.room.gameId && session.seated.every(({ own, bot }) => own || bot)
  const seated =
    untouched && (session.own.length > 0 || (await session.sit(settings.name.value, me.person?.id)))
  if (seated && company === 'computer') {
    const hasBot = session.seated.some(({ bot }) => bot)
    if (hasBot || (await session.send({ type: 'addBot', level: computerLevel() }))) {
      await session.send({ type: 'start' })
    }
  }
  if (session.connection.state.status !== 'closed') forgetPlan()
}
