// Earlier releases kept a profile as JSON, and knew anyone else only by the hash of a name. Every id
// stays as it is, so no result, seat or membership is rewritten.
import { madeUpName } from '@tenk/rules'
import { storedState } from '../features/players/export.ts'
import { PlayerStore } from '../features/players/store/player-store.ts'
import {
  StoredPeople,
  type Found,
  type StoredProfile,
} from '../features/players/store/stored-people.ts'
import type { PersonRow } from '../features/players/store/tables.ts'
import { fingerprint, personNamed } from '../lib/fingerprint.ts'
import { summaryIn } from '../rooms/indexing/listing.ts'
import { peopleAt, personAt } from '../rooms/state/seats.ts'
import type { Store } from '../store/store.ts'
import type { Effect } from '../store/tables.ts'

/** The main person first. Their id may have stayed with someone who was renamed, and then they get another. */
function listedIn(player: string, { name, look, people }: StoredProfile): Found[] {
  if (name === '') return people
  const hash = personNamed(name)
  const isTaken = people.some(({ id }) => id === hash)
  const id =
    people.find((person) => personNamed(person.name) === hash)?.id ??
    (isTaken ? fingerprint(`main ${player}`) : hash)
  return [{ id, name, look }, ...people]
}

/** Gives the effect that saves the people of one id, which may be a former one of its player. */
export async function readPeople(store: Store, holder: string): Promise<Effect> {
  const stored = store.part(StoredPeople)
  const player = await store.part(PlayerStore).devices.playerOf(holder)
  const dropProfile: Effect = (db) =>
    db.deleteFrom('profiles').where('player', '=', holder).execute()
  if (player === null) return dropProfile

  const profile = await stored.profile(player)
  const found = new Map<string, Found>()
  const note = (people: Found[]) => {
    for (const person of people) if (!found.has(person.id)) found.set(person.id, person)
  }
  // A player who had given no name went by that of a seat, or else of a membership.
  if (profile.name !== '') note(listedIn(player, profile))
  for await (const listing of stored.listings(holder)) {
    const own = summaryIn(listing).seats.filter(({ playerId }) => playerId === holder)
    if (own.every(({ name }) => found.has(personNamed(name)))) continue
    const state = await storedState(store, listing.room)
    const seats = state ? peopleAt(state.table).filter(({ playerId }) => playerId === holder) : []
    const people = seats.map((seat) => ({ id: personAt(seat), name: seat.name }))
    note(people.map((person) => profile.people.find(({ id }) => id === person.id) ?? person))
  }
  const others = await stored.others(holder)
  note(others.map((person) => profile.people.find(({ id }) => id === person.id) ?? person))
  note(profile.people)
  const isOnlyLook = found.size === 0 && profile.look !== null
  if (isOnlyLook) note([{ id: fingerprint(`main ${player}`), name: '' }])

  const rows = [...found.values()].map(({ id, name, look }, at): PersonRow => {
    const isUnnamedMain = at === 0 && profile.name === ''
    const { emoji = null, colour = null } = look ?? (isUnnamedMain ? profile.look : null) ?? {}
    // What a former id holds comes behind the player's own, whichever is read first.
    const place = holder === player ? at : at + 1_000_000
    const label = isUnnamedMain && madeUpName(name) ? '' : name
    return { player, id, name: label, emoji, colour, place, hidden: Number(isOnlyLook) }
  })
  return async (db) => {
    const { people } = new PlayerStore(db)
    const known = holder === player ? [] : await people.of(player)
    for (const row of rows) if (!known.some(({ id }) => id === row.id)) await people.save(row)
    await dropProfile(db)
  }
}
