import type { Result } from '@tenk/client'
import type { Person, Profile, ProfileChange } from '@tenk/protocol'
import { tidyText } from '@tenk/rules'
import { api } from '../device/api.ts'
import { settings } from '../device/settings.svelte.ts'
import { isObject, load, save } from '../device/storage.ts'

const isProfile = (kept: unknown): kept is Profile => isObject(kept) && 'people' in kept

export const isSameName = (one: string, other: string) =>
  tidyText(one).normalize('NFKC').toLowerCase() === tidyText(other).normalize('NFKC').toLowerCase()

/** This device's player, as the server last described them. */
class Me {
  profile = $state.raw(load('profile', isProfile))

  /** The people beside the player. */
  readonly others: Person[] = $derived(
    this.profile?.people.filter(({ name }) => !isSameName(name, this.profile?.name ?? '')) ?? [],
  )

  /** A name that has been typed on this device, and that the server does not have yet. */
  get unsentName(): string | undefined {
    const name = tidyText(settings.name.value)
    return name === '' || name === this.profile?.name ? undefined : name
  }

  /** With `overName`, the profile's name also takes the place of one that has not been sent. */
  take(profile: Profile, overName = false): void {
    const isKept = !overName && this.unsentName !== undefined
    this.profile = profile
    save('profile', profile)
    settings.player.value = profile.id
    // A space at the end is someone still typing.
    if (!isKept && tidyText(settings.name.value) !== profile.name)
      settings.name.value = profile.name
  }

  /** Sends a request that is answered with the profile. */
  async ask(...request: Parameters<typeof api>): Promise<Result<Profile>> {
    const answer = await api<Profile>(...request)
    if (answer.ok) this.take(answer.value)
    return answer
  }

  async change(change: ProfileChange, overName = false): Promise<Result<Profile>> {
    const answer = await api<Profile>('PATCH', 'me/profile', change)
    if (answer.ok) this.take(answer.value, overName)
    return answer
  }
}

export const me = new Me()
