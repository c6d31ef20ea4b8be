import type { Result, Sending } from '@tenk/client'
import type { AnswerOf, Person, Profile, ProfileChange, RouteName } from '@tenk/protocol'
import { tidyText } from '@tenk/rules'
import { api } from '../device/api.ts'
import { settings } from '../device/settings.svelte.ts'
import { isObject, load, save } from '../device/storage.ts'

type ProfileRoute = {
  [Name in RouteName]: AnswerOf<Name> extends Profile ? Name : never
}[RouteName]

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

  other(name: string): Person | undefined {
    return this.others.find((person) => isSameName(person.name, name))
  }

  /** A name that has been typed on this device, and that the server does not have yet. */
  get unsentName(): string | undefined {
    const name = tidyText(settings.name.value)
    return name === '' || name === this.profile?.name ? undefined : name
  }

  /** With `isKept`, the name on this device stays as it is. */
  take(profile: Profile, isKept = this.unsentName !== undefined): void {
    this.profile = profile
    save('profile', profile)
    settings.player.value = profile.id
    // A space at the end is someone still typing.
    if (!isKept && tidyText(settings.name.value) !== profile.name)
      settings.name.value = profile.name
  }

  /**
   * Takes the profile that a request is answered with. A name that is edited meanwhile stays, and so
   * does one that has not been sent, except with `overName`.
   */
  async expect(asking: Promise<Result<Profile>>, overName = false): Promise<Result<Profile>> {
    const before = settings.name.value
    const answer = await asking
    const isEdited = settings.name.value !== before
    if (answer.ok) this.take(answer.value, isEdited || (!overName && this.unsentName !== undefined))
    return answer
  }

  /** Sends a request that is answered with the profile. */
  ask<Name extends ProfileRoute>(route: Name, ...sent: Sending<Name>): Promise<Result<Profile>> {
    return this.expect(api(route, ...sent) as Promise<Result<Profile>>)
  }

  change(change: ProfileChange, overName = false): Promise<Result<Profile>> {
    return this.expect(api('PATCH /api/me/profile', { body: change }), overName)
  }
}

export const me = new Me()
