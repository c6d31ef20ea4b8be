import { settings } from '../device/settings.svelte.ts'
import { me } from '../people/profile.svelte.ts'
import { forgetPlan, isPlanned } from './new-table.svelte.ts'
import type { Session } from './session.svelte.ts'

/** Seats the player who has just started this table, even if the page was reloaded or left half way. */
export async function settleIn(session: Session): Promise<void> {
  if (!isPlanned(session.room.code)) return
  if (!session.room.gameId && session.seated.length === 0)
    await session.sit(settings.name.value, me.person?.id)
  if (session.connection.state.status !== 'closed') forgetPlan()
}
