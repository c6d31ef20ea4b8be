import { refusal, type ChangeMember, type Refusal } from '@tenk/protocol'
import { MAX_NAME_GRAPHEMES } from '@tenk/rules'
import type { ClubStores } from '../store/clubs/index.ts'
import type { CurrentMember } from '../store/clubs/members.ts'
import type { MemberRow } from '../store/clubs/tables.ts'
import type { Effect } from '../store/tables.ts'
import type { Change, Visit } from './access.ts'
import { drawInvite, nameWithin } from './names.ts'

/** Broadcast with a club's code once someone has left it, or been removed. */
export const MEMBER_GONE = 'member-gone'

const noSuchMember = () => refusal('not_found', 'The club has no such member.')

const areLastOrganisers = ({ club, members }: Visit, going: MemberRow[]) =>
  club.maker === null && members.every((it) => going.includes(it) || !it.organiser)

/** Has all who count as the member `from` count as the member `to`. */
export async function merge(stores: ClubStores, club: string, from: string, to: string) {
  await stores.members.redirect(club, from, to)
  await stores.totals.recount(club)
}

/** Ends a membership. If others were merged into it, the first of them takes over its standings. */
export async function endMembership(stores: ClubStores, member: MemberRow, now: number) {
  const { id, club } = member
  await stores.members.update(id, { left_at: now, organiser: 0 })
  const heir = (await stores.members.current(club)).find(({ counts_as }) => counts_as === id)
  if (heir) await merge(stores, club, id, heir.id)
}

/** Leaving, or an organiser's removal of someone, after which no old invite or key lets anybody in. */
export const removeMember =
  (id: string, now: number, replaceKeys: (club: string) => Effect): Change<void> =>
  async (stores, visit) => {
    const { club, members, own, organiser } = visit
    const member = members.find((it) => it.id === id)
    const leaves = member !== undefined && own.includes(member)
    if (!leaves && !organiser) return refusal('not_organiser')
    if (!member) return noSuchMember()
    const holders = await stores.members.linkedWith(member.holder)
    // Someone who joined on two devices, and then linked them, has a membership from each.
    const going = members.filter((it) => it.person === member.person && holders.includes(it.holder))
    if (areLastOrganisers(visit, going)) return refusal('last_organiser')
    for (const each of going) await endMembership(stores, each, now)
    if (leaves) return undefined
    await stores.clubs.update(club.code, { invite: drawInvite() })
    await stores.apply(replaceKeys(club.code))
    return stores.invitations.drop({ club: club.code, holders })
  }

function problemWith(visit: Visit, member: CurrentMember, change: ChangeMember): Refusal | null {
  const { name, organiser, mergedInto } = change
  const onlyOwnName =
    visit.own.includes(member) && organiser === undefined && mergedInto === undefined
  if (!visit.organiser && !onlyOwnName) return refusal('not_organiser')
  if (name !== undefined && !nameWithin(name, MAX_NAME_GRAPHEMES)) return refusal('invalid_name')
  if (organiser === false && areLastOrganisers(visit, [member])) return refusal('last_organiser')
  if (mergedInto === member.id) return refusal('bad_request', 'Merge two different members.')
  return mergedInto && !visit.members.some(({ id }) => id === mergedInto) ? noSuchMember() : null
}

/** Those who were merged into `member` follow them. */
async function mergeOrPart(
  stores: ClubStores,
  { id, club, counts_as }: MemberRow,
  into?: MemberRow,
) {
  const head = into?.counts_as ?? id
  if (head === counts_as) return
  await stores.members.update(id, { counts_as: head })
  await merge(stores, club, id, head)
}

async function giveUpRole(stores: ClubStores, { club, own, maker }: Visit, heir: MemberRow) {
  if (maker) await stores.clubs.update(club.code, { maker: null })
  for (const { id } of own) if (id !== heir.id) await stores.members.update(id, { organiser: 0 })
}

export const changeMember =
  (id: string, change: ChangeMember): Change<void> =>
  async (stores, visit) => {
    const member = visit.members.find((it) => it.id === id)
    if (!member) return noSuchMember()
    const problem = problemWith(visit, member, change)
    if (problem) return problem

    const { organiser, handOver, mergedInto } = change
    const name = nameWithin(change.name ?? '', MAX_NAME_GRAPHEMES)
    if (name) await stores.members.update(id, { name })
    if (organiser !== undefined) await stores.members.update(id, { organiser: Number(organiser) })
    if (organiser && handOver) await giveUpRole(stores, visit, member)
    if (mergedInto === undefined) return undefined
    return mergeOrPart(
      stores,
      member,
      visit.members.find((it) => it.id === mergedInto),
    )
  }
