import { ClubStores } from './store/index.ts'
import type { Effect } from '../../store/tables.ts'
import { countPastGames } from './counting.ts'
import { heirAmong } from './heir.ts'
import { merge } from './members.ts'

async function joinPeople(stores: ClubStores, club: string, holders: string[]): Promise<void> {
  const ownMembers = async () =>
    (await stores.members.current(club)).filter(({ holder }) => holders.includes(holder))
  for (const person of new Set((await ownMembers()).map((it) => it.person))) {
    // They are read again, since each merge may change whom the others count as.
    const [first, ...again] = (await ownMembers()).filter((it) => it.person === person)
    if (!first) continue
    for (const { counts_as } of again) {
      if (counts_as !== first.counts_as) await merge(stores, club, counts_as, first.counts_as)
    }
    await countPastGames(stores, first, holders)
  }
}

/**
 * Once devices are linked, someone who joined a club on each has one line in its standings, and
 * what they played at its tables on either counts.
 */
export const countLinked =
  (holders: string[]): Effect =>
  async (transaction) => {
    const stores = new ClubStores(transaction)
    for (const { code } of await stores.clubs.of(holders)) {
      await stores.clubs.lock(code)
      await joinPeople(stores, code, holders)
    }
  }

/** A player whom no device can act for any more organises nothing, if another member can. */
export const passRoleOn =
  (holders: string[]): Effect =>
  async (transaction) => {
    const stores = new ClubStores(transaction)
    for (const { code } of await stores.clubs.of(holders)) {
      const club = await stores.clubs.lock(code)
      const members = await stores.members.current(code)
      const others = members.filter(({ holder }) => !holders.includes(holder))
      const heir = await heirAmong(stores, others)
      if (!club || !heir) continue
      for (const member of members) {
        if (!others.includes(member)) await stores.members.update(member.id, { organiser: 0 })
      }
      if (club.maker !== null && !holders.includes(club.maker)) continue
      await stores.clubs.update(code, { maker: null })
      await stores.members.update(heir.id, { organiser: 1 })
    }
  }
