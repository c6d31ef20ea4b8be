import { ClubStores } from '../store/clubs/index.ts'
import type { Effect } from '../store/tables.ts'
import { countPastGames } from './counting.ts'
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
