import { fingerprint } from '../../lib/fingerprint.ts'
import type { CommitHook } from '../../rooms/indexing/indexer.ts'
import { personAt } from '../../rooms/state/seats.ts'
import type { RoomState } from '../../rooms/state/state.ts'
import { checkOutSeat, saveArrival, saveOutcome } from './store/effects.ts'
import type { Result } from '../../store/results.ts'
import { pointsOf } from './points.ts'

/** Names a person at a table without storing who they are. */
export const sitterOf = (playerId: string, person: string) => fingerprint(`${playerId} ${person}`)

function countGame(
  code: string,
  { table, game, turns }: RoomState,
  { game: { winner }, players }: Result,
) {
  if (!game) return undefined
  const places = players.map(({ place }) => place)
  const away = places.filter((place) => players[place]?.away)
  const cameBack = players.map(({ holder, person, quit }, place) =>
    players.slice(place + 1).some((it) => quit && it.holder === holder && it.person === person),
  )
  // A game that was cut short says nothing of those who had no turn in it.
  const played = places.map((place) => {
    const { own = 0, standIn = 0 } = turns?.[place] ?? {}
    return winner === null && turns ? own + standIn > 0 : game.throws > 0
  })
  const unranked = places.filter((place) => cameBack[place] || !played[place])
  const points = pointsOf({ ...game, winner, away, unranked })

  return table.match?.players.flatMap(({ seat }, place) => {
    const isAway = away.includes(place)
    const outcome = saveOutcome(code, seat, { points: points[place] ?? null, away: +isAway })
    return isAway && turns?.[place]?.own === 0 ? [outcome, checkOutSeat(code, seat)] : outcome
  })
}

/** A latecomer's seat and a game's outcome are saved by the commit that brings them about. */
export const countInCommit: CommitHook = ({ code, before, after, result }) => {
  const { table } = after
  if (!table.night) return undefined
  if (result) return countGame(code, after, result)
  if (!before.table.night || table.nextSeatId === before.table.nextSeatId) return undefined
  return table.seats.flatMap((seat) =>
    seat.id >= before.table.nextSeatId && seat.playerId
      ? saveArrival(code, sitterOf(seat.playerId, personAt(seat)), seat.id)
      : [],
  )
}
