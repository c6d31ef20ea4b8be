import { newDailyGame } from './daily.ts'
import type { Outcome } from './facts.ts'
import { newGame, type Game } from './game.ts'
import { play, type Action, type PlayRefusal } from './play.ts'
import type { RuleSet } from './rule-fields.ts'
import type { PresetName } from './rule-set.ts'

/** Each beats the one before it. */
export const BOT_LEVELS = ['timid', 'reckless', 'easy', 'sharp', 'steady', 'perfect'] as const
export type BotLevel = (typeof BOT_LEVELS)[number]

export interface Move extends Outcome {
  /** The game's step after it. */
  step: number
  by: 'person' | 'bot' | 'standIn'
  /** The player had opened advice for this throw. */
  advised?: true
}

export interface GameRecord {
  /** The version. A record has the lowest that can hold it, so that earlier readers go on reading. */
  format: 1 | 2 | 3
  /** Since format 2, and only for a daily game: its date, as `YYYY-MM-DD`. */
  date?: string
  id: string
  /** ISO 8601. An older record has no times, and no preset. */
  startedAt?: string
  endedAt?: string
  preset?: PresetName
  rules: RuleSet
  /** Names in order of play, latecomers last. */
  players: string[]
  /** By player; null for a person. */
  bots?: (BotLevel | null)[]
  /** The player who threw first; 0 if absent. */
  starter?: number
  /** Since format 3, and only if anyone had one: the points that each player began with. */
  headStarts?: number[]
  moves: Move[]
  scores: number[]
  over: boolean
  winner: number | null
  fairness: { commitment: string; entropy: string[]; secret: string | null }
}

/** A daily game is for one, and its dice have a formula of their own. */
export const isDaily = ({ format, date }: Pick<GameRecord, 'format' | 'date'>) =>
  format > 1 && date !== undefined

export interface ReplayedMove {
  move: Move
  /** What the rules make of the move. Read its facts here: an older record's moves state none. */
  outcome: Outcome
  before: Game
  after: Game
}

export interface Replay {
  start: Game
  /** Up to the first move that the rules refuse. */
  moves: ReplayedMove[]
  refusal: PlayRefusal | null
}

function actionOf(move: Move, { bots, headStarts }: GameRecord): Action {
  if (move.type === 'join')
    return { type: 'join', bot: Boolean(bots?.[move.player]), headStart: headStarts?.[move.player] }
  if (move.type === 'quit') return { type: 'quit', player: move.player }
  const { type, hold, takeOver } = move
  return type === 'end' ? { type } : { type, hold, takeOver }
}

/** Plays a record's holds and throws through the rules again. */
export function replay(record: GameRecord): Replay {
  const isBot = (player: number) => Boolean(record.bots?.[player])
  const latecomers = record.moves.filter((move) => move.type === 'join').length
  const players = record.players
    .map((_, player) => player)
    .slice(0, record.players.length - latecomers)
  const start = isDaily(record)
    ? newDailyGame()
    : newGame(players.length, record.starter, players.filter(isBot), record.headStarts)

  const moves: ReplayedMove[] = []
  let before = start
  for (const move of record.moves) {
    // Always as many dice as the rules throw, so that a record with too few or too many differs.
    const thrower = (_: number, count: number) =>
      Array.from({ length: count }, (_, die) => move.thrown[die] ?? 0)
    const result = play(record.rules, before, actionOf(move, record), thrower)
    if (!result.ok) return { start, moves, refusal: result.code }
    moves.push({ move, outcome: result.outcome, before, after: result.game })
    before = result.game
  }
  return { start, moves, refusal: null }
}
