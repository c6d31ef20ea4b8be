import { createHash } from 'node:crypto'
import { refusal, type MemberClaim } from '@tenk/protocol'
import type { Limits } from '../limits.ts'
import type { ClubStores } from './store/index.ts'
import type { InvitationRow } from './store/tables.ts'
import { accessOf, type Change, type ClubAccess } from './access.ts'
import { takeName } from './by-name.ts'
import { join, mayJoin, namesakeIn, type Joiner } from './joining.ts'
import { merge, type MemberContext } from './members.ts'

// Someone who is new to a club may claim to be one of its members. The claim is an invitation with
// `same_as`, and gives them nothing until that member or an organiser allows it.

function claimOf({ club, holder, person, name, same_as }: InvitationRow): MemberClaim {
  const hash = createHash('sha256').update(`${club} ${holder} ${person} ${same_as}`).digest()
  const number = 1000 + (hash.readUInt32BE(16) % 9000)
  return { id: hash.toString('hex', 0, 12), member: same_as ?? '', name, number }
}

/** The claims that this player may answer. */
async function openTo(stores: ClubStores, { club, own, organiser }: ClubAccess) {
  const claims = await stores.invitations.claimsIn(club.code)
  return claims.filter(({ same_as }) => organiser || own.some((it) => it.counts_as === same_as))
}

export const claimsFor = async (stores: ClubStores, access: ClubAccess) =>
  (await openTo(stores, access)).map(claimOf)

/** The claim that this player is waiting on. */
export async function ownClaim(stores: ClubStores, { club, playerId }: ClubAccess) {
  const invitations = await stores.invitations.of(playerId)
  const claim = invitations.find((it) => it.club === club.code && it.same_as !== null)
  return claim ? claimOf(claim) : null
}

/** It takes the place of the player's earlier claim. */
export const makeClaim =
  ({ person, name }: Joiner, invite: string | undefined, limits: Limits): Change<MemberClaim> =>
  async (stores, access) => {
    const { club, playerId, own } = access
    if (!(await mayJoin(stores, access, person, invite))) return refusal('wrong_invite')
    if (own.some((it) => it.person === person)) return refusal('stale', 'You are a member already.')
    const member = namesakeIn(access, name)
    if (!member) return refusal('not_found', 'The club has no member of this name.')
    const claims = await stores.invitations.claimsIn(club.code)
    if (claims.filter(({ holder }) => holder !== playerId).length >= limits.membersPerClub) {
      return refusal('limit_reached', 'Too many people are waiting for an answer in this club.')
    }
    await stores.invitations.drop(club.code, { playerId, claims: true })
    await stores.invitations.drop(club.code, { playerId, person })
    const claim = { club: club.code, holder: playerId, person, name, same_as: member.counts_as }
    await stores.invitations.add(claim)
    return claimOf(claim)
  }

const findClaim = async (stores: ClubStores, access: ClubAccess, id: string) =>
  (await openTo(stores, access)).find((it) => claimOf(it).id === id)

/** The newcomer joins, and is counted as that member, or becomes one who was just a name.
 * An organiser's role does not come with it. */
export const allowClaim =
  (id: string, context: MemberContext & { limits: Limits }): Change<void> =>
  async (stores, access) => {
    const claim = await findClaim(stores, access, id)
    const member = access.members.find((it) => it.id === claim?.same_as)
    if (!claim || !member) return refusal('not_found', 'No such claim is waiting for your answer.')
    const { holder: playerId, person, name } = claim
    const theirs = await accessOf(stores, access.club, playerId)
    const joiner = { person, name, emoji: member.emoji, colour: member.colour }
    const joined = await join(joiner, {}, context)(stores, theirs)
    if ('code' in joined) return joined
    await stores.invitations.drop(claim.club, { playerId, person })
    const row = (await stores.members.current(claim.club)).find((it) => it.id === joined.id)
    if (row && member.holder === null) return takeName(stores, member, row, context)
    await stores.members.update(joined.id, { counts_as: member.counts_as })
    return merge(stores, claim.club, joined.id, member.counts_as)
  }

/** One that has gone already is no fault. */
export const refuseClaim =
  (id: string): Change<void> =>
  async (stores, access) => {
    const claim = await findClaim(stores, access, id)
    if (claim)
      await stores.invitations.drop(claim.club, { playerId: claim.holder, person: claim.person })
  }
