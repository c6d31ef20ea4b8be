// How a club follows what becomes of a player's people: they are joined, move, or are erased.
import type { CommitHook } from '../../rooms/indexing/indexer.ts'
import type { Effect } from '../../store/tables.ts'
import { isLost } from '../players/identity.ts'
import type { DeviceGone, Who } from '../players/players.ts'
import { PlayerStore } from '../players/store/player-store.ts'
import { isOf } from './access.ts'
import { endKeys, endMemberships, shutOut, type MemberContext, type Parting } from './members.ts'
import { startRecount } from './recount.ts'
import { ClubStores } from './store/index.ts'
import { MAKER, type ClubRow, type MemberRow } from './store/tables.ts'
import { standingsOf } from './views.ts'

const dateOf = (time: number | null) => (time === null ? null : new Date(time).toISOString())

/**
 * Makes one of a person's memberships, which come with the longest-standing first. It keeps an
 * organiser's role, and goes on counting as anyone else whom one of them counted as. True if there were several.
 */
async function joinMemberships(stores: ClubStores, theirs: MemberRow[], context: MemberContext) {
  const kept = theirs.find(({ left_at }) => left_at === null) ?? theirs[0]
  if (!kept || theirs.length < 2) return false
  const { id, club } = kept
  const lines = new Set(theirs.map(({ counts_as }) => counts_as))
  const other = (await stores.members.current(club)).find(
    (it) => lines.has(it.id) && theirs.every((own) => own.id !== it.id),
  )
  for (const line of lines) await stores.members.redirect(club, line, other?.id ?? id)
  await stores.members.update(id, { organiser: Math.max(...theirs.map((it) => it.organiser)) })
  for (const { id: from } of theirs.filter((it) => it !== kept)) {
    await stores.members.replace(club, from, id)
    await context.handOver({ club, from, to: id })(stores.db)
  }
  return true
}

/** Within a change to the club. True if `from` was in it. */
async function moveRows(stores: ClubStores, club: ClubRow, from: Who, into: Who) {
  const { code } = club
  const moved = (person: string) => ({ holder: into.playerId, person: into.person ?? person })
  const invitations = (await stores.invitations.of(from.playerId)).filter(isOf(from))
  await stores.invitations.drop(code, from)
  for (const invitation of invitations.filter((it) => it.club === code)) {
    await stores.invitations.add({ ...invitation, ...moved(invitation.person) })
  }
  const members = (await stores.members.all(code)).filter(isOf(from))
  for (const { id, person } of members) await stores.members.update(id, moved(person))
  if (from.person === undefined && club.maker === from.playerId) {
    await stores.clubs.update(code, { maker: into.playerId })
  }
  return members.some(({ left_at }) => left_at === null)
}

/**
 * Gives a person's memberships, invitations and claims to `into`, or all that is left of a linked
 * player's. Their results have moved already. With `leaves`, the player whom they leave goes on.
 */
export const moveMemberships =
  (from: Who, into: Who, leaves: boolean, context: MemberContext): Effect =>
  async (transaction) => {
    const stores = new ClubStores(transaction)
    for (const code of await stores.clubs.knowing([from.playerId, into.playerId])) {
      const club = await stores.clubs.lock(code)
      if (!club) continue
      const wasIn = await moveRows(stores, club, from, into)
      if (into.person === undefined) continue
      const theirs = (await stores.members.all(code)).filter(isOf(into))
      let hasChanged = await joinMemberships(stores, theirs, context)
      const member = (await stores.members.current(code)).find(isOf(into))
      if (member) {
        await stores.invitations.drop(code, into)
        if (await stores.games.takePlaces(member)) hasChanged = true
      }
      if (hasChanged) await startRecount(stores, code)
      if (leaves && wasIn) await shutOut(stores, code, from.playerId, context.parting)
    }
  }

/**
 * Who organises once someone has gone: another organiser, or else the longest-standing member.
 * Those whom no device can act for come last.
 */
async function heirAmong(stores: ClubStores, members: MemberRow[]) {
  const players = new PlayerStore(stores.db)
  const inOrder = members
    .filter(({ holder }) => holder)
    .sort((one, other) => other.organiser - one.organiser)
  for (const member of inOrder) {
    const player = await players.devices.playerOf(member.holder ?? '')
    if (player !== null && !(await isLost(players, player))) return member
  }
  return inOrder[0]
}

/** A player whom no device can act for any more organises nothing, if another member can. */
async function passRoleOn(stores: ClubStores, { code, maker }: ClubRow, playerId: string) {
  const members = await stores.members.current(code)
  const heir = await heirAmong(
    stores,
    members.filter(({ holder }) => holder !== playerId),
  )
  if (!heir) return
  for (const { id } of members.filter(isOf({ playerId }))) {
    await stores.members.update(id, { organiser: 0 })
  }
  if (maker !== null && maker !== playerId) return
  await stores.clubs.update(code, { maker: null })
  await stores.members.update(heir.id, { organiser: 1 })
}

/** A device that may be in other hands takes the keys of the player's clubs with it. */
export const deviceGone =
  ({ playerId, lost, mayBeMisused }: DeviceGone, parting: Parting): Effect =>
  async (transaction) => {
    if (!playerId || !(lost || mayBeMisused)) return
    const stores = new ClubStores(transaction)
    for (const { code } of await stores.clubs.of(playerId)) {
      const club = await stores.clubs.lock(code)
      if (club && mayBeMisused) await endKeys(stores, code, parting(code))
      if (club && lost) await passRoleOn(stores, club, playerId)
    }
  }

/** Takes a player, or one of their people, out of a locked club. False if nobody is left in it. */
export async function eraseFrom(
  stores: ClubStores,
  club: ClubRow,
  who: Who,
  context: MemberContext,
) {
  const { code } = club
  const isMaker = who.person === undefined && club.maker === who.playerId
  await stores.invitations.drop(code, who)
  if (isMaker) await stores.clubs.update(code, { maker: null })
  const going = (await stores.members.current(code)).filter(isOf(who))
  await endMemberships(stores, code, going, context)
  if (isMaker) await shutOut(stores, code, who.playerId, context.parting)

  const theirs = (await stores.members.all(code)).filter(isOf(who))
  const isNamesake =
    club.named_after === MAKER ? isMaker : theirs.some(({ id }) => id === club.named_after)
  // The word is the same in all the pages' languages.
  if (isNamesake) await stores.clubs.update(code, { name: `Club ${code}`, named_after: null })
  const blank = { holder: null, person: '', name: '', emoji: null, colour: null }
  for (const { id } of theirs) await stores.members.update(id, blank)
  if (club.maker !== null && !isMaker) return true

  const organiser = await heirAmong(stores, await stores.members.current(code))
  if (organiser) await stores.members.update(organiser.id, { organiser: 1 })
  return organiser !== undefined
}

/** A name that is erased from someone else's seat goes from that player's invitations too. */
export const unnameInvitations: CommitHook = ({ before, after, entry }) =>
  entry?.unnamed &&
  before.table.seats.flatMap(({ id, playerId, name }): Effect[] => {
    const now = after.table.seats.find((seat) => seat.id === id)?.name
    if (!playerId || now === undefined || now === name) return []
    return [(transaction) => new ClubStores(transaction).invitations.rename(playerId, name, now)]
  })

/** Of a club that the player has left or only been invited to, this gives nothing but their own part. */
export async function exportClubs(stores: ClubStores, playerId: string) {
  const members = await stores.members.of(playerId)
  const invitations = await stores.invitations.of(playerId)
  const joined = await stores.clubs.of(playerId)
  const clubs = []
  for (const code of await stores.clubs.knowing([playerId])) {
    const club = joined.find((it) => it.code === code)
    const own = members.filter((it) => it.club === code)
    const standings = standingsOf(own, await stores.totals.inPeriods(code, ['all']), 'all')
    clubs.push({
      code,
      name: club?.name ?? null,
      organiser: club?.maker === playerId || own.some((it) => it.organiser),
      members: own.map(({ id, person, name, emoji, colour, joined_at, left_at }) => ({
        ...{ id, person, name, emoji, colour },
        joinedAt: dateOf(joined_at),
        leftAt: dateOf(left_at),
        standing: standings.find(({ member }) => member === id) ?? null,
      })),
      invited: invitations.filter((it) => it.club === code).map(({ name }) => name),
    })
  }
  return clubs
}
