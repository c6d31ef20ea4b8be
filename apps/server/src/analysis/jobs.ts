import type { BotLevel, Game, RuleSet } from '@tenk/rules'
import { advise, chooseMove, reviewGame, solve, type Solution } from '@tenk/strategy'

/**
 * Work that is kept off the thread that serves the games. Even one bot's move can take a tenth of a
 * second, if it is the first under its rules.
 */
export const JOBS = {
  solve,
  advise,
  reviewGame,
  /** A bot is given the game as it lies on the table, and never the dice's secret. */
  move: (level: BotLevel, rules: RuleSet, game: Game, solution: Solution | null) =>
    chooseMove(level, rules, game, solution, Math.random),
}

export type Jobs = typeof JOBS
