import { refusal, type ChangeMember, type Refusal } from '@tenk/protocol'
import { MAX_NAME_GRAPHEMES } from '@tenk/rules'
import type { ClubStores } from './store/index.ts'
import type { MemberRow } from './store/tables.ts'
import type { Effect } from '../../store/tables.ts'
import { accessOf, roleIn, type Change, type ClubAccess } from './access.ts'
import { drawInvite, nameWithin } from './names.ts'
import { startRecount } from './recount.ts'

/** Broadcast with a club's code once its keys have ended. */
export const MEMBER_GONE = 'member-gone'

/** Gives the effect that shuts a player out of a club's tables. Without one, it only replaces their keys. */
export type Parting = (club: string, playerId?: string) => Effect

/** Gives the effect by which what was one member's becomes another's: all of it, or a game at `room`. */
export type HandOver = (which: { club: string; from: string; to: string; room?: string }) => Effect

/** What a change of members needs beside the store. */
export interface MemberContext {
  now: number
  parting: Parting
  handOver: HandOver
}

const noSuchMember = () => refusal('not_found', 'The club has no such member.')

const areLastOrganisers = ({ club, members }: ClubAccess, going: MemberRow[]) =>
  club.maker === null && members.every((it) => going.includes(it) || !it.organiser)

/** Has all who count as the member `from` count as the member `to`. */
export async function merge(stores: ClubStores, club: string, from: string, to: string) {
  await stores.members.redirect(club, from, to)
  await startRecount(stores, club)
}

/** Ends the invite, a night's TV key, the claims of those who had it, and the keys of the tables. */
export async function endKeys(stores: ClubStores, club: string, atTables: Effect): Promise<void> {
  await stores.clubs.update(club, { invite: drawInvite() })
  await stores.invitations.drop(club, { claims: true })
  await atTables(stores.db)
}

/** A player who has no part in the club any more loses every key that they could have seen. */
export async function shutOut(
  stores: ClubStores,
  code: string,
  playerId: string,
  parting: Parting,
) {
  const club = await stores.clubs.find(code)
  if (!club || roleIn(await accessOf(stores, club, playerId))) return
  await stores.invitations.drop(code, { playerId })
  await endKeys(stores, code, parting(code, playerId))
}

/** If someone who stays was merged into one of those who go, the first such takes over its standings. */
export async function endMemberships(
  stores: ClubStores,
  club: string,
  going: MemberRow[],
  { now, parting }: MemberContext,
): Promise<void> {
  for (const { id } of going) await stores.members.update(id, { left_at: now, organiser: 0 })
  const staying = await stores.members.current(club)
  for (const { id, holder } of going) {
    const heir = staying.find(({ counts_as }) => counts_as === id)
    if (heir) await merge(stores, club, id, heir.id)
    if (holder) await shutOut(stores, club, holder, parting)
  }
}

/** Leaving, or an organiser's removal of someone. All who are counted as that person go. */
export const removeMember =
  (id: string, context: MemberContext): Change<void> =>
  async (stores, access) => {
    const { club, members, own, organiser } = access
    const member = members.find((it) => it.id === id)
    if (!organiser && !own.some((it) => it === member)) return refusal('not_organiser')
    if (!member) return noSuchMember()
    const counted = members.filter((it) => it.counts_as === member.counts_as)
    // A release may have stored two memberships of one person.
    const isSame = (it: MemberRow) =>
      counted.includes(it) ||
      counted.some(({ holder, person }) => holder && it.holder === holder && it.person === person)
    // Being counted with an organiser gives nobody the power to remove them.
    const going = members.filter((it) => isSame(it) && (organiser || !it.organiser))
    if (areLastOrganisers(access, going)) return refusal('last_organiser')
    return endMemberships(stores, club.code, going, context)
  }

function problemWith(access: ClubAccess, member: MemberRow, change: ChangeMember): Refusal | null {
  const { name, organiser, mergedInto } = change
  const onlyOwnName =
    access.own.includes(member) && organiser === undefined && mergedInto === undefined
  if (!access.organiser && !onlyOwnName) return refusal('not_organiser')
  if (name !== undefined && !nameWithin(name, MAX_NAME_GRAPHEMES)) return refusal('invalid_name')
  if (organiser && !member.holder) return refusal('bad_request', 'An organiser needs a device.')
  if (organiser === false && areLastOrganisers(access, [member])) return refusal('last_organiser')
  if (mergedInto === member.id) return refusal('bad_request', 'Merge two different members.')
  return mergedInto && !access.members.some(({ id }) => id === mergedInto) ? noSuchMember() : null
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

async function giveUpRole(
  stores: ClubStores,
  access: ClubAccess,
  heir: MemberRow,
  parting: Parting,
) {
  const { club, playerId, own, maker } = access
  if (maker) await stores.clubs.update(club.code, { maker: null })
  for (const { id } of own) if (id !== heir.id) await stores.members.update(id, { organiser: 0 })
  await shutOut(stores, club.code, playerId, parting)
}

export const changeMember =
  (id: string, change: ChangeMember, parting: Parting): Change<void> =>
  async (stores, access) => {
    const member = access.members.find((it) => it.id === id)
    if (!member) return noSuchMember()
    const problem = problemWith(access, member, change)
    if (problem) return problem

    const { organiser, handOver, mergedInto } = change
    const name = nameWithin(change.name ?? '', MAX_NAME_GRAPHEMES)
    if (name) await stores.members.update(id, { name })
    // Nobody else can correct or erase the name of someone who has no device.
    if (name && !member.holder) await stores.games.giveResults(member.club, id, { name })
    if (organiser !== undefined) await stores.members.update(id, { organiser: Number(organiser) })
    if (organiser && handOver) await giveUpRole(stores, access, member, parting)
    if (mergedInto === undefined) return undefined
    return mergeOrPart(
      stores,
      member,
      access.members.find((it) => it.id === mergedInto),
    )
  }
