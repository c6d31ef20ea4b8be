import { randomBytes } from 'node:crypto'
import {
  REFUSALS,
  type Look,
  type PersonChange,
  type Profile,
  type ProfileChange,
} from '@tenk/protocol'
import { fitsIn, madeUpName, MAX_NAME_GRAPHEMES, tidyText } from '@tenk/rules'
import { personNamed } from '../../lib/fingerprint.ts'
import { Refused } from '../../lib/refused.ts'
import { summaryIn } from '../../rooms/indexing/listing.ts'
import type { PlayerStore, StoredProfile } from './store/player-store.ts'
import { playerOf, type Player } from './identity.ts'

export const isSameName = (one: string, other: string) => personNamed(one) === personNamed(other)
const named = ({ people }: StoredProfile, name: string) =>
  people.find((person) => isSameName(person.name, name))
const looksIn = ({ look, people }: StoredProfile) =>
  JSON.stringify([look, ...people.flatMap((person) => person.look ?? [])])

function checkedName(typed: string): string {
  const name = tidyText(typed)
  if (name !== '' && fitsIn(name, MAX_NAME_GRAPHEMES)) return name
  throw new Refused('invalid_name', name ? REFUSALS.invalid_name : 'A name cannot be empty.')
}

/** Someone new takes the id that their seats have had so far, unless another has kept it through a change of name. */
function idFor({ people }: StoredProfile, name: string): string {
  const id = personNamed(name)
  return people.some((person) => person.id === id) ? randomBytes(16).toString('base64url') : id
}

type CountOf = (person: string) => Promise<number>

/**
 * Has the player's new name stand for the person that they were. If more was played under the new
 * name, they have only corrected a slip, and it goes on standing for that person.
 */
async function keepResults(profile: StoredProfile, was: string, countOf: CountOf) {
  const { name, look } = profile
  const listed = profile.people.find(({ id }) => id === was)
  if ((await countOf(idFor(profile, name))) > (await countOf(was)))
    profile.people = profile.people.filter((person) => person !== listed)
  else if (listed) listed.name = name
  else profile.people.push({ id: was, name, look })
}

/** The profile of two players who become one. The first has the say, and the other stays as a person. */
export function joinProfiles(kept: StoredProfile, other: StoredProfile): StoredProfile {
  const name = kept.name || other.name
  const sameName = other.name === '' || isSameName(name, other.name)
  const joined = {
    name,
    look: kept.look ?? (sameName ? other.look : null),
    people: [...kept.people],
  }
  const own = { id: personNamed(other.name), name: other.name, look: other.look }
  for (const person of [...other.people, ...(sameName || !other.look ? [] : [own])]) {
    const known = named(joined, person.name) ?? joined.people.find(({ id }) => id === person.id)
    if (!known) joined.people.push(person)
  }
  return joined
}

/** A player's name and look, and the people who share their devices. */
export class Profiles {
  constructor(
    private readonly store: PlayerStore,
    private readonly limits: { peoplePerPlayer: number },
    private readonly onNewLook: (player: Player, profile: Profile) => void,
  ) {}

  /** A player who has given no name goes by that of a seat of theirs, or else of a membership. */
  async of({ id, holders }: Pick<Player, 'id' | 'holders'>, store = this.store): Promise<Profile> {
    const profile = await store.profile(id)
    if (profile.name !== '') return { id, ...profile }
    const listing = await store.traces.latestListing(holders)
    const seats = listing ? summaryIn(listing).seats : []
    const seat = seats.find(({ playerId }) => playerId && holders.includes(playerId))
    const { name = '' } = seat ?? (await store.traces.firstMembership(holders)) ?? {}
    return { id, ...profile, name: madeUpName(name) ? '' : name }
  }

  /** Who is meant by an id, or else by a name. `person` is absent where the name alone says it. */
  async personFor(
    player: Pick<Player, 'id'>,
    wanted: { person?: string; name: string },
  ): Promise<{ person?: string; look: Look | null }> {
    const profile = await this.store.profile(player.id)
    const name = tidyText(wanted.name)
    const known = wanted.person
      ? profile.people.find(({ id }) => id === wanted.person)
      : named(profile, name)
    const isOwn =
      profile.name === '' ||
      isSameName(profile.name, known?.name ?? name) ||
      // The player may go by another name in a club.
      (!known && wanted.person === personNamed(profile.name))
    const person = wanted.person ?? known?.id
    return {
      person: person === personNamed(name) ? undefined : person,
      look: isOwn ? profile.look : (known?.look ?? null),
    }
  }

  change(device: string, change: ProfileChange): Promise<Profile> {
    const { name, look, samePerson, formerName } = change
    return this.edit(device, async (profile, countOf) => {
      const was = samePerson && formerName ? checkedName(formerName) : profile.name
      const current = named(profile, profile.name)
      if (name !== undefined) profile.name = checkedName(name)
      const [before, now] = [named(profile, was), named(profile, profile.name)]
      if (samePerson && was !== '' && !isSameName(was, profile.name)) {
        // A request that is sent again finds the player renamed, with the id of an earlier name.
        const isRepeated = now === current && !before && now?.id !== personNamed(profile.name)
        if (now && !isRepeated) throw nameTaken()
        if (!now) await keepResults(profile, before?.id ?? idFor(profile, was), countOf)
      } else if (now && now !== before) {
        // Another of the player's people has taken the device over. Each keeps their own look.
        if (!before && profile.look && was !== '') {
          profile.people.push({ id: idFor(profile, was), name: was, look: profile.look })
        }
        profile.look = now.look
      }
      if (look !== undefined) profile.look = look
      const own = named(profile, profile.name)
      if (own) Object.assign(own, { name: profile.name, look: profile.look })
    })
  }

  /** A name that is there already is the same person again. */
  addPerson(device: string, change: PersonChange): Promise<Profile> {
    return this.edit(device, (profile) => {
      const name = checkedName(change.name)
      const known = named(profile, name)
      if (isSameName(name, profile.name)) return
      if (known) known.look = change.look ?? known.look
      else profile.people.push({ id: idFor(profile, name), name, look: change.look ?? null })
    })
  }

  changePerson(device: string, id: string, change: PersonChange): Promise<Profile> {
    return this.edit(device, (profile) => {
      const person = profile.people.find((each) => each.id === id)
      if (!person) throw new Refused('not_found', 'This is none of your people.')
      const name = checkedName(change.name)
      const isTaken = named(profile, name) ?? isSameName(name, profile.name)
      if (isTaken && !isSameName(name, person.name)) throw nameTaken()
      const changed = { name, look: change.look === undefined ? person.look : change.look }
      if (isSameName(person.name, profile.name)) Object.assign(profile, changed)
      Object.assign(person, changed)
    })
  }

  /** Their seats and results stay. */
  removePerson(device: string, id: string): Promise<Profile> {
    return this.edit(device, (profile) => {
      profile.people = profile.people.filter((person) => person.id !== id)
    })
  }

  private edit(
    device: string,
    edit: (profile: Profile, countOf: CountOf) => void | Promise<void>,
  ): Promise<Profile> {
    return this.store.change(async (store) => {
      const player = await playerOf(store, device)
      const profile = await this.of(player, store)
      const before = looksIn(profile)
      const most = Math.max(this.limits.peoplePerPlayer, profile.people.length)
      await edit(profile, (person) => store.traces.countOf(player.holders, person))
      if (profile.people.length > most) {
        const message = `A player can have up to ${this.limits.peoplePerPlayer} people.`
        throw new Refused('limit_reached', message)
      }
      await store.saveProfile(profile.id, profile)
      if (looksIn(profile) !== before) store.onCommitted(() => this.onNewLook(player, profile))
      return profile
    })
  }
}

function nameTaken() {
  return new Refused('name_taken', REFUSALS.name_taken)
}
