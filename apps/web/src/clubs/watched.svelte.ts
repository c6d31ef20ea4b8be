import type { Result } from '@tenk/client'
import { router } from '../device/router.svelte.ts'
import { settings } from '../device/settings.svelte.ts'
import { poll, type Request } from '../ui/request.svelte.ts'

/**
 * A members' page that keeps itself current. The latest answer stands while it asks again, so that
 * nothing typed on the page is lost. Make it while a component is being set up.
 */
export class Watched<Page extends object> {
  page = $state.raw<Page | null>(null)
  refused = $state<'not_member' | 'club_not_found' | null>(null)
  readonly request: Request<Page>

  constructor(ask: (signal: AbortSignal) => Promise<Result<Page>>, pauseMs: number) {
    const look = async (signal: AbortSignal) => {
      const answer = await ask(signal)
      if (signal.aborted) return answer
      if (answer.ok) [this.page, this.refused] = [answer.value, null]
      else if (answer.code === 'not_member' || answer.code === 'club_not_found')
        [this.page, this.refused] = [null, answer.code]
      return answer
    }
    this.request = poll(look, pauseMs, () => settings.player.value)
    // The address of a member's page is often bookmarked or shown, so the invite leaves it.
    $effect(() => {
      if (this.page && router.hash) router.dropHash()
    })
  }
}
