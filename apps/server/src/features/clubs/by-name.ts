// A member can be just a name, with no device, until someone who joins is allowed to be them.
import { refusal, type Refusal } from '@tenk/protocol'
import { isSameName, MAX_NAME_GRAPHEMES } from '@tenk/rules'
import type { Limits } from '../limits.ts'
import type { Change } from './access.ts'
import type { MemberContext } from './members.ts'
import { drawMemberId, nameWithin } from './names.ts'
import { startRecount } from './recount.ts'
import type { ClubStores } from './store/index.ts'
import type { MemberRow } from './store/tables.ts'

/** Null if the club has room for so many more. One who comes back needs no `newRows`. */
export async function lackOfRoom(
  stores: ClubStores,
  club: string,
  more: number,
  { membersPerClub, membersEverPerClub }: Limits,
  newRows = more,
): Promise<Refusal | null> {
  const all = await stores.members.all(club)
  const present = all.filter(({ left_at }) => left_at === null).length
  if (present + more <= membersPerClub && all.length + newRows <= membersEverPerClub) return null
  const most = `${membersPerClub} members at a time, and ${membersEverPerClub} in all`
  return refusal('limit_reached', `A club can have up to ${most}.`)
}

export async function addByName(
  stores: ClubStores,
  club: string,
  id: string,
  name: string,
  now: number,
): Promise<void> {
  const number = ((await stores.members.all(club)).at(-1)?.number ?? 0) + 1
  const nobody = { holder: null, person: '', emoji: null, colour: null, organiser: 0 }
  await stores.members.add({
    id,
    club,
    number,
    name,
    ...nobody,
    counts_as: id,
    joined_at: now,
    left_at: null,
  })
}

/** Sent again, it gives the same member. */
export const makeByName =
  (typed: string, now: number, limits: Limits): Change<{ id: string }> =>
  async (stores, { club, members }) => {
    const name = nameWithin(typed, MAX_NAME_GRAPHEMES)
    if (!name) return refusal('invalid_name', `A name needs 1 to ${MAX_NAME_GRAPHEMES} characters.`)
    const namesake = members.find((it) => isSameName(it.name, name))
    if (namesake?.holder === null) return { id: namesake.id }
    if (namesake) return refusal('name_taken', 'The club has a member of this name already.')
    const full = await lackOfRoom(stores, club.code, 1, limits)
    if (full) return full
    const id = drawMemberId()
    await addByName(stores, club.code, id, name, now)
    return { id }
  }

/** `joined` becomes the member who was just a name, whose games are then their own. */
export async function takeName(
  stores: ClubStores,
  named: MemberRow,
  joined: MemberRow,
  { handOver }: MemberContext,
): Promise<void> {
  const { id, club } = named
  const { holder, person, organiser } = joined
  await stores.games.giveResults(club, id, { holder, person })
  await stores.members.redirect(club, joined.id, named.counts_as)
  await stores.members.replace(club, joined.id, id)
  await handOver({ club, from: joined.id, to: id })(stores.db)
  await stores.members.update(id, { holder, person, organiser })
  await startRecount(stores, club)
}
