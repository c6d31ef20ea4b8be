import type { Parts } from '../parts.ts'
import { endGame, replaceKey, setClub } from '../rooms/actions.ts'
import { summaryIn } from '../rooms/indexing/listing.ts'
import { atEachTable } from '../scheduler/table-job.ts'
import { ClubStores } from '../store/clubs/index.ts'

const tablesOfClub = (parts: Parts) => (club: string) =>
  parts.store.part(ClubStores).clubs.allTables(club)

/** A closed club's tables go on as ordinary ones. A night's have no host and no purpose left, so they end. */
export const freeTables = (parts: Parts) =>
  atEachTable(parts, 'free-tables', tablesOfClub(parts), (listing) => {
    const { room, club, phase } = listing
    if (!summaryIn(listing).night) return setClub(parts.rooms, room, null, club)
    return phase === 'over' ? null : endGame(parts.rooms, room)
  })

/** Every member who has looked in at a private table has been given its key. */
export const replaceKeys = (parts: Parts) =>
  atEachTable(parts, 'replace-keys', tablesOfClub(parts), (listing) =>
    summaryIn(listing).private ? replaceKey(parts.rooms, listing.room) : null,
  )
