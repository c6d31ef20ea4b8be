import type { Player } from '../players/players.ts'
import type { CommitHook } from '../../rooms/indexing/indexer.ts'
import { ClubStores } from './store/index.ts'
import { MAKER, type ClubRow } from './store/tables.ts'
import type { Effect } from '../../store/tables.ts'
import { heirAmong } from './heir.ts'
import { endMemberships, type Parting } from './members.ts'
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

/** A name that is erased from someone else's seat goes from that holder's invitations too. */
export const unnameInvitations: CommitHook = ({ before, after, entry }) =>
  entry?.unnamed &&
  before.table.seats.flatMap(({ id, device, name }): Effect[] => {
    const now = after.table.seats.find((seat) => seat.id === id)?.name
    if (!device || now === undefined || now === name) return []
    return [(transaction) => new ClubStores(transaction).invitations.rename(device, name, now)]
  })

/** Takes a player out of a locked club. False if nobody is left in it. */
export async function eraseFrom(
  stores: ClubStores,
  club: ClubRow,
  holders: string[],
  context: { now: number; parting: Parting },
) {
  const { code } = club
  const isTheirs = ({ holder }: { holder: string | null }) => holders.includes(holder ?? '')
  await stores.invitations.drop({ club: code, holders })
  await endMemberships(stores, code, (await stores.members.current(code)).filter(isTheirs), context)
  const theirs = (await stores.members.all(code)).filter(isTheirs)
  const isNamesake =
    club.named_after === MAKER
      ? isTheirs({ holder: club.maker })
      : theirs.some(({ id }) => id === club.named_after)
  // The word is the same in all the pages' languages.
  if (isNamesake) await stores.clubs.update(code, { name: `Club ${code}`, named_after: null })
  for (const member of theirs) {
    const blank = { holder: null, person: '', name: '', emoji: null, colour: null }
    await stores.members.update(member.id, blank)
  }
  if (club.maker !== null && !holders.includes(club.maker)) return true
  await stores.clubs.update(code, { maker: null })

  const organiser = await heirAmong(stores, await stores.members.current(code))
  if (organiser) await stores.members.update(organiser.id, { organiser: 1 })
  return organiser !== undefined
}
