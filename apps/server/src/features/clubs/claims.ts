import { createHash } from 'node:crypto'
import { refusal, type MemberClaim } from '@tenk/protocol'
import type { Limits } from '../limits.ts'
import type { ClubStores } from './store/index.ts'
import type { InvitationRow } from './store/tables.ts'
import { visitOf, type Change, type Visit } from './access.ts'
import { join, mayJoin, namesakeIn } from './joining.ts'
import { merge } from './members.ts'
import { meantBy } from './names.ts'

// Someone who is new to a club may claim to be one of its members. The claim is an invitation with
// `same_as`, and gives them nothing until that member or an organiser allows it.

function claimOf({ club, holder, person, name, same_as }: InvitationRow): MemberClaim {
  const hash = createHash('sha256').update(`${club} ${holder} ${person} ${same_as}`).digest()
  const number = 1000 + (hash.readUInt32BE(16) % 9000)
  return { id: hash.toString('hex', 0, 12), member: same_as ?? '', name, number }
}

/** The claims that this player may answer. */
async function openTo(stores: ClubStores, { club, own, organiser }: Visit) {
  const claims = await stores.invitations.claimsIn(club.code)
  return claims.filter(({ same_as }) => organiser || own.some((it) => it.counts_as === same_as))
}

export const claimsFor = async (stores: ClubStores, visit: Visit) =>
  (await openTo(stores, visit)).map(claimOf)

/** The claim that this player is waiting on. */
export async function ownClaim(stores: ClubStores, { club, player }: Visit) {
  const invitations = await stores.invitations.heldBy(player.holders)
  const claim = invitations.find((it) => it.club === club.code && it.same_as !== null)
  return claim ? claimOf(claim) : null
}

/** It takes the place of the player's earlier claim. */
export const makeClaim =
  (
    { person, name }: { person: string; name: string },
    invite: string | undefined,
    limits: Limits,
  ): Change<MemberClaim> =>
  async (stores, visit) => {
    const { club, player, own } = visit
    if (!(await mayJoin(stores, visit, person, invite))) return refusal('wrong_invite')
    if (meantBy(own, person).length > 0) return refusal('stale', 'You are a member already.')
    const member = namesakeIn(visit, name)
    if (!member) return refusal('not_found', 'The club has no member of this name.')
    const claims = await stores.invitations.claimsIn(club.code)
    const earlier = claims.filter(({ holder }) => player.holders.includes(holder))
    if (claims.length - earlier.length >= limits.membersPerClub) {
      return refusal('limit_reached', 'Too many people are waiting for an answer in this club.')
    }
    const theirs = { club: club.code, holders: player.holders }
    await stores.invitations.drop({ ...theirs, claims: true })
    await stores.invitations.drop({ ...theirs, person })
    const claim = { club: club.code, holder: player.id, person, name, same_as: member.counts_as }
    await stores.invitations.add([claim])
    return claimOf(claim)
  }

const findClaim = async (stores: ClubStores, visit: Visit, id: string) =>
  (await openTo(stores, visit)).find((it) => claimOf(it).id === id)

/** The newcomer joins, and is counted as that member. An organiser's role does not come with it. */
export const allowClaim =
  (id: string, context: { now: number; limits: Limits }): Change<void> =>
  async (stores, visit) => {
    const claim = await findClaim(stores, visit, id)
    const member = visit.members.find((it) => it.id === claim?.same_as)
    if (!claim || !member) return refusal('not_found', 'No such claim is waiting for your answer.')
    const { holder, person, name } = claim
    const holders = await stores.members.linkedWith(holder)
    const theirs = await visitOf(stores, visit.club, { id: holder, device: holder, holders })
    const joiner = { person, name, emoji: member.emoji, colour: member.colour }
    const joined = await join(joiner, {}, context)(stores, theirs)
    if ('code' in joined) return joined
    await stores.invitations.drop({ club: claim.club, holders, person })
    await stores.members.update(joined.id, { counts_as: member.counts_as })
    return merge(stores, claim.club, joined.id, member.counts_as)
  }

/** One that has gone already is no fault. */
export const refuseClaim =
  (id: string): Change<void> =>
  async (stores, visit) => {
    const claim = await findClaim(stores, visit, id)
    if (claim) await stores.invitations.drop({ ...claim, holders: [claim.holder] })
  }
