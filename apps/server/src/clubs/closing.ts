import { setImmediate as yieldToGames } from 'node:timers/promises'
import type { Parts } from '../parts.ts'
import { setClub } from '../rooms/actions.ts'
import { summaryIn } from '../rooms/indexing/listing.ts'
import type { ClubStores } from '../store/clubs/index.ts'

const JOB = 'free-tables'

/** Gives the effect after which a closed club's tables go on as ordinary ones, and no longer lead to it. */
export function freeTablesOnClosing({ scheduler, rooms, clock }: Parts, stores: ClubStores) {
  scheduler.handle(JOB, async ({ key: club }) => {
    for (const listing of await stores.clubs.allTables(club)) {
      // A night's table has one game, and nobody comes back to it.
      if (summaryIn(listing).night) continue
      const answer = await setClub(rooms, listing.room, null, club)
      if (!answer.ok && answer.code === 'unavailable') throw new Error(answer.message)
      await yieldToGames()
    }
    return null
  })
  return (club: string) => scheduler.set(JOB, club, clock.now())
}
