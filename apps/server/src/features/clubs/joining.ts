import { refusal, type JoinClub, type Refusal } from '@tenk/protocol'
import { isSameName } from '@tenk/rules'
import { isSameSecret } from '../../lib/fingerprint.ts'
import type { Limits } from '../limits.ts'
import type { ClubStores } from './store/index.ts'
import type { MemberRow } from './store/tables.ts'
import { isOf, roleIn, type Change, type ClubAccess } from './access.ts'
import { lackOfRoom } from './by-name.ts'
import { merge } from './members.ts'
import { drawMemberId } from './names.ts'
import { startRecount } from './recount.ts'

/** One of a player's people. */
export type Joiner = Pick<MemberRow, 'person' | 'name' | 'emoji' | 'colour'>

export const tooManyClubs = ({ clubsPerPlayer }: Limits) =>
  refusal('limit_reached', `A player can be in up to ${clubsPerPlayer} clubs.`)

export const isInviteTo = ({ club }: ClubAccess, typed: string) =>
  isSameSecret(typed.trim().toLowerCase(), club.invite)

/** Each of these people of the player's once, unless they have joined. */
export function notYetMembers({ own }: ClubAccess, people: Pick<Joiner, 'name' | 'person'>[]) {
  const names = new Map(people.map(({ person, name }) => [person, name]))
  const each = Array.from(names, ([person, name]) => ({ name, person }))
  return each.filter(({ person }) => own.every((it) => it.person !== person))
}

/** Those of the player's people whom a table has invited, and who have not joined. */
export async function invitedPeople(stores: ClubStores, access: ClubAccess) {
  const invitations = await stores.invitations.of(access.playerId)
  return notYetMembers(
    access,
    invitations.filter(({ club }) => club === access.club.code),
  )
}

/** Someone else who goes by this name in the club. */
export const namesakeIn = ({ members, own }: ClubAccess, name: string) =>
  members.find((it) => !own.includes(it) && isSameName(it.name, name))

export async function mayJoin(
  stores: ClubStores,
  access: ClubAccess,
  person: string,
  invite?: string,
) {
  if (invite === undefined ? roleIn(access) : isInviteTo(access, invite)) return true
  return (await invitedPeople(stores, access)).some((it) => it.person === person)
}

async function lackOfClubs(stores: ClubStores, access: ClubAccess, limits: Limits) {
  const clubs = roleIn(access) ? [] : await stores.clubs.of(access.playerId)
  return clubs.length >= limits.clubsPerPlayer ? tooManyClubs(limits) : null
}

/** Makes someone a member, and counts the games that they have played at the club's tables. */
export function join(
  joiner: Joiner,
  { invite, askIfTaken }: Pick<JoinClub, 'invite' | 'askIfTaken'>,
  { now, limits }: { now: number; limits: Limits },
): Change<{ id: string }> {
  return async (stores, access): Promise<{ id: string } | Refusal> => {
    const { club, playerId, own, maker } = access
    const { person } = joiner
    const already = own.find((it) => it.person === person)
    if (already) return { id: already.id }
    if (!(await mayJoin(stores, access, person, invite))) return refusal('wrong_invite')

    const all = await stores.members.all(club.code)
    const former = all.find(isOf({ playerId, person }))
    if (askIfTaken && !former && namesakeIn(access, joiner.name)) {
      return refusal('name_taken', 'The club has a member of this name already.')
    }
    const full =
      (await lackOfRoom(stores, club.code, 1, limits, former ? 0 : 1)) ??
      (await lackOfClubs(stores, access, limits))
    if (full) return full

    const id = former?.id ?? drawMemberId()
    const number = (all.at(-1)?.number ?? 0) + 1
    const fields = { ...joiner, number, organiser: Number(maker), joined_at: now, left_at: null }
    const member = { ...fields, id, club: club.code, holder: playerId, counts_as: id }
    await (former ? stores.members.update(id, fields) : stores.members.add(member))
    if (maker)
      await stores.clubs.update(club.code, { maker: null, named_after: club.named_after && id })
    await stores.invitations.drop(club.code, { playerId, person })

    // Someone who was merged into a member who has gone too now stands for both.
    const head = all.find(
      (it) => it.id === former?.counts_as && it !== former && it.left_at !== null,
    )
    if (head) await merge(stores, club.code, head.id, id)
    if (await stores.games.takePlaces(member)) await startRecount(stores, club.code)
    return { id }
  }
}
