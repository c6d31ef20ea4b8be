import { ClubStores } from '../store/clubs/index.ts'
import type { Effect } from '../store/tables.ts'

/** True if the totals must be added up again. */
async function joinPeople(stores: ClubStores, club: string, holders: string[]): Promise<boolean> {
  const ownMembers = async () =>
    (await stores.members.current(club)).filter(({ holder }) => holders.includes(holder))
  let changed = false
  for (const person of new Set((await ownMembers()).map((it) => it.person))) {
    // They are read again, since each merge may change whom the others count as.
    const [first, ...again] = (await ownMembers()).filter((it) => it.person === person)
    if (!first) continue
    for (const { counts_as } of again.filter((it) => it.counts_as !== first.counts_as)) {
      await stores.members.redirect(club, counts_as, first.counts_as)
      changed = true
    }
    if (await stores.games.claim(club, first.id, holders, person)) changed = true
  }
  return changed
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
      if (await joinPeople(stores, code, holders)) await stores.totals.recount(code)
    }
  }
