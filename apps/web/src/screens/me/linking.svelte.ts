import type { Result } from '@tenk/client'
import type { Profile } from '@tenk/protocol'
import { api } from '../../device/api.ts'
import { router } from '../../device/router.svelte.ts'
import { me } from '../../people/profile.svelte.ts'
import { Action } from './action.svelte.ts'

type Claim = () => Promise<Result<Profile>>

/** Links this device to another player, by a key or a recovery link. */
export class Linking extends Action {
  done = $state(false)
  /** Who this device was before its first attempt. */
  private before: string | undefined

  link(claim: Claim): Promise<void> {
    return this.run(
      () => this.ask(claim),
      (profile) => {
        me.take(profile, profile.name === '')
        this.done = true
        router.dropHash()
      },
    )
  }

  /** A key is good once, so a claim whose answer was lost is known by the player having changed. */
  private async ask(claim: Claim): Promise<Result<Profile>> {
    const now = await api('GET /api/me/profile')
    if (!now.ok) return now
    this.before ??= now.value.id
    const answer = await claim()
    return !answer.ok && answer.code === 'invalid_key' && now.value.id !== this.before
      ? now
      : answer
  }
}
