import type { Player } from '../players/players.ts'
import type { ClubStores } from '../store/clubs/index.ts'
import type { ClubRow } from '../store/clubs/tables.ts'
import { heirAmong } from './heir.ts'
import { endMembership } from './members.ts'
import { standingsOf } from './standings.ts'

const dateOf = (time: number | null) => (time === null ? null : new Date(time).toISOString())

/** Every club that has stored something about these holders. */
export async function clubsKnowing(stores: ClubStores, holders: string[]): Promise<Set<string>> {
  const rows = [
    ...(await stores.members.heldBy(holders)),
    ...(await stores.invitations.heldBy(holders)),
  ]
  const made = await stores.clubs.of(holders)
  return new Set([...rows.map(({ club }) => club), ...made.map(({ code }) => code)])
}

/** Of a club that the player has left or only been invited to, this gives nothing but their own part. */
export async function exportClubs(stores: ClubStores, { holders }: Player) {
  const members = await stores.members.heldBy(holders)
  const invitations = await stores.invitations.heldBy(holders)
  const joined = await stores.clubs.of(holders)
  const clubs = []
  for (const code of await clubsKnowing(stores, holders)) {
    const club = joined.find((it) => it.code === code)
    const own = members.filter((it) => it.club === code)
    const standings = standingsOf(own, await stores.totals.inPeriods(code, ['all']), 'all')
    clubs.push({
      code,
      name: club?.name ?? null,
      organiser: holders.includes(club?.maker ?? '') || own.some((it) => it.organiser),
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

/** Takes a player out of a locked club. False if nobody is left in it. */
export async function eraseFrom(stores: ClubStores, club: ClubRow, holders: string[], now: number) {
  const { code } = club
  await stores.invitations.drop({ club: code, holders })
  for (const member of await stores.members.all(code)) {
    if (!holders.includes(member.holder ?? '')) continue
    if (member.left_at === null) await endMembership(stores, member, now)
    const blank = { holder: null, person: '', name: '', emoji: null, colour: null }
    await stores.members.update(member.id, blank)
  }
  if (club.maker !== null && !holders.includes(club.maker)) return true
  await stores.clubs.update(code, { maker: null })

  const organiser = await heirAmong(stores, await stores.members.current(code))
  if (organiser) await stores.members.update(organiser.id, { organiser: 1 })
  return organiser !== undefined
}
