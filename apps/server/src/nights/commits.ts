import { fingerprint } from '../lib/fingerprint.ts'
import type { CommitHook } from '../rooms/indexing/indexer.ts'
import { personAt } from '../rooms/state/seats.ts'
import { saveArrival, savePoints } from '../store/nights/effects.ts'
import { pointsOf } from './points.ts'

/** Names a person at a table without storing who they are. */
export const sitterOf = (holder: string, person: string) => fingerprint(`${holder} ${person}`)

/** A latecomer's seat and a game's points are saved by the commit that brings them about. */
export const countInCommit: CommitHook = ({ code, before, after: { table, game }, result }) => {
  if (!table.night) return undefined
  if (result && game && table.match) {
    const points = pointsOf(game)
    return table.match.players.map(({ seat }, at) => savePoints(code, seat, points[at] ?? 0))
  }
  if (!before.table.night || table.nextSeatId === before.table.nextSeatId) return undefined
  return table.seats.flatMap((seat) =>
    seat.id >= before.table.nextSeatId && seat.device
      ? saveArrival(code, sitterOf(seat.device, personAt(seat)), seat.id)
      : [],
  )
}
