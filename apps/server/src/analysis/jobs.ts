import type { BotLevel, Game, GameRecord, RuleSet } from '@tenk/rules'
import {
  advise,
  chooseMove,
  gameFigures,
  makePuzzle,
  perfectDailyTurns,
  reviewGame,
  trySolve,
  type MoveSpan,
  type Solution,
} from '@tenk/strategy'

/** A bot is given the game as it lies on the table, and never the dice's secret. */
export type BotTurn = [level: BotLevel, rules: RuleSet, game: Game, solution: Solution | null]

const parse = (record: Uint8Array[]) => JSON.parse(Buffer.concat(record).toString()) as GameRecord

/**
 * Work that is kept off the thread that serves the games. Even one bot's move can take a tenth of a
 * second, if it is the first under its rules.
 */
export const JOBS = {
  /** Writes how much is done, from 0 to 1, into `progress`, whose memory the caller shares. */
  solve: (rules: RuleSet, progress: Float32Array) =>
    trySolve(rules, (share) => (progress[0] = share)),
  advise,
  /** Takes and gives JSON, since even reading a long game's record takes time. */
  review: (record: Uint8Array[], solution: Solution | null): string =>
    JSON.stringify(reviewGame(parse(record), solution)),
  figures: (record: Uint8Array[], solution: Solution | null, unjudged: MoveSpan[]) =>
    gameFigures(parse(record), solution, unjudged),
  puzzle: makePuzzle,
  daily: perfectDailyTurns,
  move: (turns: BotTurn[]) =>
    turns.map(([level, rules, game, solution]) =>
      chooseMove(level, rules, game, solution, Math.random),
    ),
}

export type Jobs = typeof JOBS
