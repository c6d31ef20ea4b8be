import {
  REFUSALS,
  type Look,
  type Person,
  type PersonChange,
  type Profile,
  type ProfileChange,
} from '@tenk/protocol'
import { fitsIn, isSameName, MAX_NAME_GRAPHEMES, tidyText } from '@tenk/rules'
import { personNamed } from '../../lib/fingerprint.ts'
import { lookOf } from '../../lib/look.ts'
import { Refused } from '../../lib/refused.ts'
import type { Effect } from '../../store/tables.ts'
import type { Limits } from '../limits.ts'
import { newId, playerOf } from './identity.ts'
import type { PlayerStore } from './store/player-store.ts'
import type { PersonRow } from './store/tables.ts'

export const asPerson = (row: PersonRow): Person => ({
  id: row.id,
  name: row.name,
  look: lookOf(row),
})

/** A look that was chosen before any name. It goes to the first person who comes. */
export const isOnlyLook = ({ name, hidden }: PersonRow) => hidden === 1 && name === ''

const mainOf = (people: PersonRow[]) => people.find((it) => !it.hidden) ?? people.find(isOnlyLook)

/** An earlier version may have left two spellings of a name as two people, so the very spelling comes first. */
export const named = (people: PersonRow[], name: string) =>
  people.find((person) => person.name === name) ??
  people.find((person) => isSameName(person.name, name))

export function personIn(people: PersonRow[], id: string): PersonRow {
  const person = people.find((each) => each.id === id)
  if (!person) throw new Refused('not_found', 'This is none of your people.')
  return person
}

export const lastPlace = (people: PersonRow[]) => (people.at(-1)?.place ?? 0) + 1
export const firstPlace = (people: PersonRow[]) => (people[0]?.place ?? 0) - 1

/** Those who sit down, are switched to or come by a link are added far beyond the limit for adding by hand. */
export const mostKept = (limits: Pick<Limits, 'peoplePerPlayer'>) => 10 * limits.peoplePerPlayer

function profileOf(id: string, people: PersonRow[]): Profile {
  const main = mainOf(people)
  const listed = people.filter(({ hidden }) => !hidden).map(asPerson)
  const look = main ? lookOf(main) : null
  return { id, name: main?.name ?? '', look, main: listed[0]?.id ?? null, people: listed }
}

function checkedName(typed: string): string {
  const name = tidyText(typed)
  if (name !== '' && fitsIn(name, MAX_NAME_GRAPHEMES)) return name
  throw new Refused('invalid_name', name ? REFUSALS.invalid_name : 'A name cannot be empty.')
}

const lookFields = (look: Look | null | undefined) =>
  look === undefined ? {} : { emoji: look?.emoji ?? null, colour: look?.colour ?? null }

function newPerson(player: string, people: PersonRow[], name: string): PersonRow {
  const blank = { player, id: newId(), emoji: null, colour: null, place: lastPlace(people) }
  return { ...(people.find(isOnlyLook) ?? blank), name, hidden: 0 }
}

function renamed(people: PersonRow[], person: PersonRow, name: string): PersonRow {
  const isTaken = !isSameName(name, person.name) && named(people, name)
  if (isTaken) throw new Refused('name_taken', REFUSALS.name_taken)
  return { ...person, name, hidden: 0 }
}

/** Who is the main person after a change of the profile, but for their look. */
function mainAfter(player: string, people: PersonRow[], change: ProfileChange): PersonRow {
  const main = change.main ? { ...personIn(people, change.main), hidden: 0 } : mainOf(people)
  if (change.name === undefined) return main ?? { ...newPerson(player, people, ''), hidden: 1 }
  const name = checkedName(change.name)
  const { samePerson, formerName } = change
  const former = samePerson && formerName ? named(people, checkedName(formerName)) : undefined
  const same = former ?? (samePerson && !formerName ? main : undefined)
  if (same) return renamed(people, same, name)
  const known = named(people, name)
  if (known) return { ...known, name, hidden: 0 }
  if (main?.name === '') return renamed(people, main, name)
  // To a program that knows nothing of people, only the player's name has changed.
  return { ...newPerson(player, people, name), ...lookFields(main && lookOf(main)) }
}

/** The humans who share a player's devices. An id says who someone is, and a name is only a label. */
export class People {
  constructor(
    private readonly store: PlayerStore,
    private readonly limits: Pick<Limits, 'peoplePerPlayer'>,
    private readonly onNewLook: (playerId: string, person: Person) => void,
  ) {}

  async profile(playerId: string): Promise<Profile> {
    return profileOf(playerId, await this.store.people.of(playerId))
  }

  /** With those who have been taken off the list. */
  async all(playerId: string): Promise<Person[]> {
    return (await this.store.people.of(playerId)).map(asPerson)
  }

  /**
   * Who is meant by an id, or else by a name. Someone new is added, and nobody is refused. It may
   * take the players' lock, so it must be called outside any transaction.
   */
  async personFor(playerId: string, wanted: { person?: string; name: string }) {
    const name = tidyText(wanted.name)
    const people = await this.store.people.of(playerId)
    const known = wanted.person ? people.find((it) => it.id === wanted.person) : named(people, name)
    const found =
      known && !known.hidden
        ? known
        : await this.store.change((store) => this.seat(store, playerId, name, wanted.person))
    return { person: found?.id ?? personNamed(name), look: found ? lookOf(found) : null }
  }

  /**
   * Within a change: who is meant by a known id, or else by a name, or else the main person. A player
   * who has nobody gets a person without a name, who keeps their games once named.
   */
  async personOrMain(
    store: PlayerStore,
    playerId: string,
    wanted: { person?: string; name?: string },
  ) {
    const name = tidyText(wanted.name ?? '')
    const { people, main } = profileOf(playerId, await store.people.of(playerId))
    const known = people.find(({ id }) => id === wanted.person)?.id ?? (name ? null : main)
    return known ?? (await this.seat(store, playerId, name, undefined))?.id ?? personNamed(name)
  }

  change(device: string, change: ProfileChange): Promise<Profile> {
    return this.edit(device, mostKept(this.limits), (people, player) => ({
      ...mainAfter(player, people, change),
      ...lookFields(change.look),
      place: firstPlace(people),
    }))
  }

  /** A name that is there already is the same person again. */
  add(device: string, change: PersonChange): Promise<Profile> {
    const name = checkedName(change.name)
    return this.edit(device, this.limits.peoplePerPlayer, (people, player) => ({
      ...(named(people, name) ?? newPerson(player, people, name)),
      ...lookFields(change.look ?? undefined),
      hidden: 0,
    }))
  }

  rename(device: string, id: string, change: PersonChange): Promise<Profile> {
    return this.edit(device, Infinity, (people) => ({
      ...renamed(people, personIn(people, id), checkedName(change.name)),
      ...lookFields(change.look),
    }))
  }

  /** Their seats and results stay, and they are back when they next sit down. */
  hide(device: string, id: string): Promise<Profile> {
    return this.edit(device, Infinity, (people) => {
      const person = people.find((each) => each.id === id)
      return person && { ...person, hidden: 1, place: lastPlace(people) }
    })
  }

  /** Gives a place in a game to another of its player's people, in one commit with `effects`. */
  giveGame(device: string, game: string, to: { place: number; person: string }, effects: Effect[]) {
    return this.store.change(async (store) => {
      const { id } = await playerOf(store, device)
      const person = personIn(await store.people.of(id), to.person)
      if (!(await store.moves.giveResult(game, to.place, person))) {
        throw new Refused('not_found', 'None of your people had that place in that game.')
      }
      for (const effect of effects) await store.apply(effect)
    })
  }

  /** Gives nobody if there is no room for one more. They then play as a guest, known by name. */
  private async seat(store: PlayerStore, askedAs: string, name: string, id: string | undefined) {
    const player = await store.devices.playerOf(askedAs)
    if (player === null) return undefined
    const people = await store.people.of(player)
    // A page that has been open for a while may ask for someone who has been merged, moved or erased.
    const former = await store.people.goneFrom(id ? [askedAs] : [])
    const gone = former.find(({ person }) => person === id)
    const meant = gone ? (gone.player === player ? gone.id : undefined) : id
    const known = meant ? people.find((it) => it.id === meant) : named(people, name)
    if (!known && (people.length >= mostKept(this.limits) || !fitsIn(name, MAX_NAME_GRAPHEMES))) {
      return undefined
    }
    // A program may bring ids of its own.
    const added = newPerson(player, meant ? people.filter((it) => !isOnlyLook(it)) : people, name)
    const person = known ? { ...known, hidden: 0 } : { ...added, id: meant ?? added.id }
    await store.people.save(person)
    return person
  }

  /** Saves the person that `edit` gives, who may be new while fewer than `most` are listed. */
  private edit(
    device: string,
    most: number,
    edit: (people: PersonRow[], playerId: string) => PersonRow | undefined,
  ): Promise<Profile> {
    return this.store.change(async (store) => {
      const { id } = await playerOf(store, device)
      const people = await store.people.of(id)
      const person = edit(people, id)
      if (!person) return profileOf(id, people)
      const before = people.find((each) => each.id === person.id)
      const listed = people.filter(({ hidden }) => !hidden).length
      if (!before && (listed >= most || people.length >= mostKept(this.limits))) {
        const message = `A player can have up to ${this.limits.peoplePerPlayer} people.`
        throw new Refused('limit_reached', message)
      }
      await store.people.save(person)
      if (before && (person.emoji !== before.emoji || person.colour !== before.colour)) {
        store.onCommitted(() => this.onNewLook(id, asPerson(person)))
      }
      return profileOf(id, await store.people.of(id))
    })
  }
}
