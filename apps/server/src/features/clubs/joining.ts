import { refusal, type JoinClub, type Refusal } from '@tenk/protocol'
import { isSameSecret, personNamed } from '../../lib/fingerprint.ts'
import type { Limits } from '../limits.ts'
import type { ClubStores } from './store/index.ts'
import type { MemberRow } from './store/tables.ts'
import { roleIn, type Change, type Visit } from './access.ts'
import { countPastGames } from './counting.ts'
import { merge } from './members.ts'
import { drawMemberId, meantBy } from './names.ts'

/** One of a player's people. */
type Joiner = Pick<MemberRow, 'person' | 'name' | 'emoji' | 'colour'>

export const tooManyClubs = ({ clubsPerPlayer }: Limits) =>
  refusal('limit_reached', `A player can be in up to ${clubsPerPlayer} clubs.`)

export const isInviteTo = ({ club }: Visit, typed: string) =>
  isSameSecret(typed.trim().toLowerCase(), club.invite)

/** Each of these people of the player's once, unless they have joined. */
export function notYetMembers({ own }: Visit, people: Pick<Joiner, 'name' | 'person'>[]) {
  const names = new Map(people.map(({ person, name }) => [person, name]))
  const each = Array.from(names, ([person, name]) => ({ name, person }))
  return each.filter(({ person }) => meantBy(own, person).length === 0)
}

/** Those of the player's people whom a table has invited, and who have not joined. */
export async function invitedPeople(stores: ClubStores, visit: Visit) {
  const invitations = await stores.invitations.heldBy(visit.player.holders)
  return notYetMembers(
    visit,
    invitations.filter(({ club }) => club === visit.club.code),
  )
}

/** Someone else who goes by this name in the club. */
export const namesakeIn = ({ members, own }: Visit, name: string) =>
  members.find((it) => !own.includes(it) && personNamed(it.name) === personNamed(name))

export async function mayJoin(stores: ClubStores, visit: Visit, person: string, invite?: string) {
  if (invite === undefined ? roleIn(visit) : isInviteTo(visit, invite)) return true
  return (await invitedPeople(stores, visit)).some((it) => it.person === person)
}

async function lackOfRoom(stores: ClubStores, visit: Visit, ever: number, limits: Limits) {
  const { membersPerClub, membersEverPerClub, clubsPerPlayer } = limits
  if (visit.members.length >= membersPerClub || ever > membersEverPerClub) {
    const most = `${membersPerClub} members at a time, and ${membersEverPerClub} in all`
    return refusal('limit_reached', `A club can have up to ${most}.`)
  }
  const clubs = roleIn(visit) ? [] : await stores.clubs.of(visit.player.holders)
  return clubs.length >= clubsPerPlayer ? tooManyClubs(limits) : null
}

/** Makes someone a member, and counts the games that they have played at the club's tables. */
export function join(
  joiner: Joiner,
  { invite, askIfTaken }: Pick<JoinClub, 'invite' | 'askIfTaken'>,
  { now, limits }: { now: number; limits: Limits },
): Change<{ id: string }> {
  return async (stores, visit): Promise<{ id: string } | Refusal> => {
    const { club, player, own, maker } = visit
    const { person } = joiner
    const [already] = meantBy(own, person)
    if (already) return { id: already.id }
    if (!(await mayJoin(stores, visit, person, invite))) return refusal('wrong_invite')

    const all = await stores.members.all(club.code)
    const former = all.find(
      (it) => it.person === person && player.holders.includes(it.holder ?? ''),
    )
    if (askIfTaken && !former && namesakeIn(visit, joiner.name)) {
      return refusal('name_taken', 'The club has a member of this name already.')
    }
    const full = await lackOfRoom(stores, visit, all.length + (former ? 0 : 1), limits)
    if (full) return full

    const id = former?.id ?? drawMemberId()
    const number = (all.at(-1)?.number ?? 0) + 1
    const fields = { ...joiner, number, organiser: Number(maker), joined_at: now, left_at: null }
    if (former) await stores.members.update(id, fields)
    else
      await stores.members.add({ ...fields, id, club: club.code, holder: player.id, counts_as: id })
    if (maker)
      await stores.clubs.update(club.code, { maker: null, named_after: club.named_after && id })
    await stores.invitations.drop({ club: club.code, holders: player.holders, person })

    // Someone who was merged into a member who has gone too now stands for both.
    const head = all.find(
      (it) => it.id === former?.counts_as && it !== former && it.left_at !== null,
    )
    if (head) await merge(stores, club.code, head.id, id)
    await countPastGames(stores, { ...joiner, id, club: club.code }, player.holders)
    return { id }
  }
}
