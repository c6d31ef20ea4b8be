import { setImmediate as yieldToGames } from 'node:timers/promises'
import { isWorthResending, type Answer } from '@tenk/protocol'
import type { Parts } from '../parts.ts'
import { endGame, replaceKey, setClub } from '../rooms/actions.ts'
import { summaryIn } from '../rooms/indexing/listing.ts'
import { ClubStores } from '../store/clubs/index.ts'
import type { ListingRow } from '../store/tables.ts'

/** Gives the effect after which a job does `act` at each of a club's tables. Null passes one over. */
function atEachTable(
  { scheduler, store, clock }: Parts,
  job: string,
  act: (listing: ListingRow) => Promise<Answer> | null,
) {
  scheduler.handle(job, async ({ key: club }) => {
    for (const listing of await store.part(ClubStores).clubs.allTables(club)) {
      const answer = await act(listing)
      if (answer && !answer.ok && isWorthResending(answer.code)) throw new Error(answer.message)
      await yieldToGames()
    }
    return null
  })
  return (club: string) => scheduler.set(job, club, clock.now())
}

/** A closed club's tables go on as ordinary ones. A night's have no host and no purpose left, so they end. */
export const freeTables = (parts: Parts) =>
  atEachTable(parts, 'free-tables', (listing) => {
    const { room, club, phase } = listing
    if (!summaryIn(listing).night) return setClub(parts.rooms, room, null, club)
    return phase === 'over' ? null : endGame(parts.rooms, room)
  })

/** Every member who has looked in at a private table has been given its key. */
export const replaceKeys = (parts: Parts) =>
  atEachTable(parts, 'replace-keys', (listing) =>
    summaryIn(listing).private ? replaceKey(parts.rooms, listing.room) : null,
  )
