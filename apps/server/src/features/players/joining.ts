import { newId } from './identity.ts'
import { firstPlace, isOnlyLook, lastPlace, named } from './people.ts'
import type { PersonKey } from './store/people.ts'
import type { PlayerStore } from './store/player-store.ts'
import type { PersonRow } from './store/tables.ts'

/** Who a person is among another player's people: one of them, nobody (null), or whoever has their name. */
export type Match = string | null | undefined

export const keyOf = ({ player, id }: PersonRow): PersonKey => ({ playerId: player, person: id })

/** Someone who joins a player keeps their id, unless another person has it there, or has had it. */
async function freeId(store: PlayerStore, person: PersonRow, into: string, theirs: PersonRow[]) {
  const gone = (await store.people.goneFrom([into])).find((it) => it.person === person.id)
  const isBack = gone?.player === person.player && gone.id === person.id
  return theirs.some(({ id }) => id === person.id) || (gone && !isBack) ? newId() : person.id
}

/** Within a change: makes a person one of `into`'s. What they hold has yet to move. */
export async function bringPerson(
  store: PlayerStore,
  person: PersonRow,
  into: string,
  match: Match,
) {
  const theirs = await store.people.of(into)
  const same =
    match === undefined ? named(theirs, person.name) : theirs.find((it) => it.id === match)
  const isFirst = person.name !== '' && theirs.every(({ name }) => name === '')
  const row = same
    ? {
        ...same,
        name: same.name || person.name,
        hidden: Math.min(same.hidden, person.hidden),
        ...(!same.colour && { emoji: person.emoji, colour: person.colour }),
      }
    : {
        ...person,
        player: into,
        id: await freeId(store, person, into, theirs),
        place: isFirst ? firstPlace(theirs) : lastPlace(theirs),
      }
  await store.people.save(row)
  const ids = await store.devices.allIdsOf(person.player)
  await store.people.replace(keyOf(person), ids, keyOf(row))
  await store.secrets.drop({ player: person.player, person: person.id })
  return keyOf(row)
}

/** Within a change: gives one player's people, tokens and secrets to another. What they hold has yet to move. */
export async function joinPlayers(
  store: PlayerStore,
  from: string,
  into: string,
  same: Record<string, Match> = {},
): Promise<void> {
  const matches = new Map(Object.entries(same))
  const theirs = await store.people.of(into)
  const main = theirs.find(({ hidden }) => !hidden)
  for (const person of await store.people.of(from)) {
    const byName = isOnlyLook(person) ? main : named(theirs, person.name)
    const match = matches.has(person.id) ? matches.get(person.id) : byName?.id
    await bringPerson(store, person, into, match ?? null)
  }
  await store.devices.move(from, into)
  await store.secrets.move(from, into)
}
