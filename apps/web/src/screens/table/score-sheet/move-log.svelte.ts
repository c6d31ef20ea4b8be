import type { TableConnection } from '@tenk/client'
import type { GameView } from '@tenk/protocol'
import type { Move } from '@tenk/rules'

/** The latest moves of one game, with none missing between them. */
export interface MoveLog {
  gameId: string
  step: number
  moves: Move[]
  /** They go back to the game's start. If not, the earlier ones must be fetched. */
  complete: boolean
}

/** The log after a push. It starts afresh with a new game, and after a push that was missed. */
export function afterPush(log: MoveLog | null, { id, step, last }: GameView): MoveLog {
  if (log?.gameId === id) {
    if (step === log.step) return log
    if (step === log.step + 1 && last) return { ...log, step, moves: [...log.moves, last] }
  }
  return { gameId: id, step, moves: last ? [last] : [], complete: !last }
}

/** Adds the earlier moves from a record. It may be older or newer than the latest push. */
export function withEarlier(log: MoveLog, recorded: readonly Move[]): MoveLog {
  const first = log.moves[0]?.step ?? 0
  const earlier = recorded.filter(({ step }) => step < first)
  return { ...log, moves: [...earlier, ...log.moves], complete: true }
}

class FollowedMoves {
  log = $state.raw<MoveLog | null>(null)

  constructor(connection: TableConnection) {
    connection.subscribe(({ game }) => {
      // A game with no network has all its moves at hand.
      const { moves } = connection
      const whole = game && moves && { gameId: game.id, step: game.step, moves, complete: true }
      this.log = whole ?? (game && afterPush(this.log, game))
    })
  }
}

const followed = new WeakMap<TableConnection, FollowedMoves>()

/** Follows a table's moves from now until it is left, so that a sheet opened again is current. */
export function followMoves(connection: TableConnection): FollowedMoves {
  const moves = followed.get(connection) ?? new FollowedMoves(connection)
  followed.set(connection, moves)
  return moves
}
