import type { Connection } from '@tenk/client'
import { afterPush, type MoveLog } from './move-log.ts'

class FollowedMoves {
  log = $state.raw<MoveLog | null>(null)

  constructor(connection: Connection) {
    connection.subscribe(({ game }) => (this.log = game && afterPush(this.log, game)))
  }
}

const followed = new WeakMap<Connection, FollowedMoves>()

/** Follows a table's moves from now until it is left, so that a sheet opened again is current. */
export function followMoves(connection: Connection): FollowedMoves {
  const moves = followed.get(connection) ?? new FollowedMoves(connection)
  followed.set(connection, moves)
  return moves
}
