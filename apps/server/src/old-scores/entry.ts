// What a row, or a group of rows, says about a game.
import { MAX_PLAYERS } from '@tenk/rules'
import type { Fault, Line } from './lines.ts'
import { scoreIn } from './scores.ts'

/** All of it as it was typed. */
export interface Entry extends Pick<Line, 'date' | 'year' | 'fault'> {
  row: number
  /** The row itself names a day, as no total does. */
  hasOwnDay: boolean
  players: { name: string; score: string }[]
  /** Null where the file does not say. */
  winners: string[] | null
  leftOut: boolean
  /** The words in its row that stand under no heading. */
  unheaded: string[]
  /** Asked only once its date, names and scores can be read. */
  doubt?: Fault | undefined
}

export const scoresOf = ({ players }: Entry) =>
  players.slice(0, MAX_PLAYERS).map(({ score }) => scoreIn(score))
