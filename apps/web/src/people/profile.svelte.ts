import type { Result, Sending } from '@tenk/client'
import type { AnswerOf, Person, Profile, RouteName } from '@tenk/protocol'
import { isSameName } from '@tenk/rules'
import { api } from '../device/api.ts'
import { settings } from '../device/settings.svelte.ts'
import { isObject, load, save } from '../device/storage.ts'

type ProfileRoute = {
  [Name in RouteName]: AnswerOf<Name> extends Profile ? Name : never
}[RouteName]

const isProfile = (kept: unknown): kept is Profile => isObject(kept) && 'people' in kept

/** This device's player, as the server last described them, and which of their people is using it. */
class Me {
  profile = $state.raw(load('profile', isProfile))
  readonly people: Person[] = $derived(this.profile?.people ?? [])
  /** Undefined for someone whom the server does not know yet. Their name then decides. */
  readonly person = $derived(this.withId(settings.person.value))
  readonly isShared = $derived(this.people.length > 1)
  /** Narrows a request to this person. Where there is only one, all that the player has is theirs. */
  readonly only = $derived(this.isShared ? this.person?.id : undefined)
  private asked = 0
  private answered = 0

  withId(id: string | undefined): Person | undefined {
    return this.people.find((person) => person.id === id)
  }

  named(name: string): Person | undefined {
    const alike = this.people.filter((person) => isSameName(person.name, name))
    return alike.find((person) => person.name === name) ?? alike[0]
  }

  /** Who has one of this player's seats. One that was stored without a person goes by its name. */
  personAt(seat: { name: string; typed?: string; person?: string }): Person | undefined {
    return this.withId(seat.person) ?? this.named(seat.typed ?? seat.name)
  }

  /** Says who is using this device. The player's other devices do not follow. */
  choose({ id = '', name }: { id?: string; name: string }): void {
    settings.person.value = id
    settings.name.value = name
  }

  take(profile: Profile): void {
    const [id, name] = [settings.person.value, settings.name.value]
    // A name that was the player's is no newcomer's, even if another device has changed it since.
    const isNew = id === '' && name !== '' && name !== this.profile?.name
    this.profile = profile
    save('profile', profile)
    settings.player.value = profile.id
    const known = this.withId(id) ?? (name === '' ? undefined : this.named(name))
    if (known || !isNew) this.choose(known ?? this.people[0] ?? { name: '' })
  }

  /** Sends a request that is answered with the profile. */
  async ask<Name extends ProfileRoute>(
    route: Name,
    ...sent: Sending<Name>
  ): Promise<Result<Profile>> {
    const asked = ++this.asked
    const answer = (await api(route, ...sent)) as Result<Profile>
    // A reading that was overtaken may lack someone new, who would then seem to have gone.
    const isOutdated = route.startsWith('GET') && asked < this.answered
    if (answer.ok && !isOutdated) {
      this.answered = asked
      this.take(answer.value)
    }
    return answer
  }
}

export const me = new Me()
