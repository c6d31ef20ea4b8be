import { refusal, type ChangeMember, type Refusal } from '@tenk/protocol'
import { MAX_NAME_GRAPHEMES } from '@tenk/rules'
import { ClubStores } from './store/index.ts'
import type { CurrentMember } from './store/members.ts'
import type { MemberRow } from './store/tables.ts'
import type { Effect } from '../../store/tables.ts'
import type { Change, Visit } from './access.ts'
import { drawInvite, nameWithin } from './names.ts'
import { startRecount } from './recount.ts'

/** Broadcast with a club's code once someone has left it, or been removed. */
export const MEMBER_GONE = 'member-gone'

const noSuchMember = () => refusal('not_found', 'The club has no such member.')

const areLastOrganisers = ({ club, members }: Visit, going: MemberRow[]) =>
  club.maker === null && members.every((it) => going.includes(it) || !it.organiser)

/** Has all who count as the member `from` count as the member `to`. */
export async function merge(stores: ClubStores, club: string, from: string, to: string) {
  await stores.members.redirect(club, from, to)
  await startRecount(stores, club)
}

/** Ends the invite and all that came of it: a night's TV key, and the claims of those who had it. */
async function endInvite(stores: ClubStores, club: string): Promise<void> {
  await stores.clubs.update(club, { invite: drawInvite() })
  await stores.invitations.drop({ club, claims: true })
}

/** A device that these holders' player no longer has may have seen the invites of their clubs. */
export const endInvitesOf =
  (holders: string[]): Effect =>
  async (transaction) => {
    const stores = new ClubStores(transaction)
    for (const { code } of await stores.clubs.of(holders)) await endInvite(stores, code)
  }

/** Gives the effect that shuts a holder out of a club's tables. */
export type Parting = (club: string, holder: string) => Effect

/**
 * Ends memberships, and every key that their holders could have seen. If someone who stays was merged
 * into one of them, the first such takes over its standings.
 */
export async function endMemberships(
  stores: ClubStores,
  club: string,
  going: CurrentMember[],
  { now, parting }: { now: number; parting: Parting },
): Promise<void> {
  for (const { id } of going) await stores.members.update(id, { left_at: now, organiser: 0 })
  const staying = await stores.members.current(club)
  for (const { id, holder } of going) {
    const heir = staying.find(({ counts_as }) => counts_as === id)
    if (heir) await merge(stores, club, id, heir.id)
    const holders = await stores.members.linkedWith(holder)
    await stores.invitations.drop({ club, holders })
    if (staying.some((it) => holders.includes(it.holder))) continue
    await endInvite(stores, club)
    await stores.apply(parting(club, holder))
  }
}

/** All the memberships of the one person: those counted together, and those of their linked devices. */
async function personOf(stores: ClubStores, members: CurrentMember[], { counts_as }: MemberRow) {
  const found = new Set<CurrentMember>()
  for (const { holder, person } of members.filter((it) => it.counts_as === counts_as)) {
    const holders = await stores.members.linkedWith(holder)
    for (const it of members) if (it.person === person && holders.includes(it.holder)) found.add(it)
  }
  return [...found]
}

/** Leaving, or an organiser's removal of someone. The whole person goes. */
export const removeMember =
  (id: string, context: { now: number; parting: Parting }): Change<void> =>
  async (stores, visit) => {
    const { club, members, own, organiser } = visit
    const member = members.find((it) => it.id === id)
    if (!organiser && !own.some((it) => it === member)) return refusal('not_organiser')
    if (!member) return noSuchMember()
    // Being counted with an organiser gives nobody the power to remove them.
    const going = (await personOf(stores, members, member)).filter(
      (it) => organiser || !it.organiser,
    )
    if (areLastOrganisers(visit, going)) return refusal('last_organiser')
    return endMemberships(stores, club.code, going, context)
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
