import { chooseMove, needsSolution } from '@tenk/strategy'
import { stillPlaying } from '@tenk/rules'
import type { RoomServices } from '../rooms/room.ts'
import type { Solver } from './solver.ts'

/** A bot is given the rules and the game as it lies on the table, and never the dice's secret. */
export function botPlayer(solver: Solver): RoomServices['chooseMove'] {
  return (level, rules, game) => {
    const exact = level === 'perfect' && needsSolution(stillPlaying(game).length)
    return chooseMove(level, rules, game, exact ? solver.peek(rules) : null, Math.random)
  }
}
