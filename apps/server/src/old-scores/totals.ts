// Tells what a sheet works out from its scores from the scores themselves, by the numbers alone.
import { LEAST_WINNING_SCORE } from './scores.ts'

/** Of one row or one column. Null where a cell has none. */
export type Scores = (number | null)[]

const known = (scores: Scores) => scores.filter((it) => it !== null)
const sum = (scores: Scores) => known(scores).reduce((total, it) => total + it, 0)
const highest = (scores: Scores) => known(scores).reduce((a, b) => Math.max(a, b), -Infinity)
const lowest = (scores: Scores) => known(scores).reduce((a, b) => Math.min(a, b), Infinity)
const mean = (scores: Scores) => sum(scores) / known(scores).length
const median = (numbers: number[]) =>
  numbers.toSorted((a, b) => a - b)[(numbers.length - 1) >> 1] ?? 0
const secondOf = (scores: Scores) => known(scores).sort((a, b) => b - a)[1] ?? 0
/** A sheet rounds its averages. */
const isAbout = (score: number | null, figure: number) => Math.abs((score ?? 0) - figure) < 1

const lead = (scores: Scores) => highest(scores) - secondOf(scores)
const spread = (scores: Scores) => highest(scores) - lowest(scores)
const FIGURES = [sum, highest, lowest, mean, lead, spread]

/** What a row below these scores may say of them. */
export const figuresOf = (scores: Scores) =>
  scores.length < 2 ? [] : [sum, highest, lowest, mean].map((figure) => figure(scores))

/** The largest share of a column's rows in which it is the sum, the best or the like of the players' columns. */
export function shareWorkedOut(column: Scores, players: Scores[]): number {
  if (players.length < 2) return 0
  const rows = column.flatMap((score, row) =>
    score === null ? [] : { score: Math.abs(score), of: players.map((it) => it[row] ?? null) },
  )
  const fitting = FIGURES.map(
    (figure) => rows.filter(({ score, of }) => isAbout(score, Math.abs(figure(of)))).length,
  )
  return Math.max(...fitting) / rows.length
}

export const isSumOf = (column: Scores, players: Scores[]) =>
  column.every(
    (score, row) => score === null || score === sum(players.map((it) => it[row] ?? null)),
  )

/** Whether a column keeps the best score so far. */
export function isRunningRecord(column: Scores, players: Scores[]): boolean {
  let record = 0
  return column.every((score, row) => {
    record = Math.max(record, ...players.map((it) => it[row] ?? 0))
    return score === null || score === record
  })
}

/** Whether a column adds up a player's scores, row by row. */
export function isRunningTotal(column: Scores, player: Scores): boolean {
  let total = 0
  const addsUp = column.every((score, row) => {
    total += player[row] ?? 0
    return score === null || score === total
  })
  return addsUp && new Set(known(column)).size > 1
}

/** The sums, averages and records of some rows, kept as rows are added. */
export class Summary {
  count = 0
  private readonly columns: { sum: number; count: number; best: number }[] = []

  add(row: Scores): void {
    this.count++
    for (const [at, score] of row.entries()) {
      const column = (this.columns[at] ??= { sum: 0, count: 0, best: 0 })
      if (score === null) continue
      column.sum += score
      column.count++
      column.best = Math.max(column.best, score)
    }
  }

  isSum(row: Scores): boolean {
    return this.count > 0 && this.columns.every(({ sum }, at) => sum === (row[at] ?? 0))
  }

  isMeanOrBest(row: Scores): boolean {
    const isMean = this.columns.every(({ sum, count }, at) =>
      isAbout(row[at] ?? 0, sum / (count || 1)),
    )
    const isBest = this.columns.every(({ best }, at) => best === (row[at] ?? 0))
    return this.count > 1 && this.columns.length > 1 && (isMean || isBest)
  }
}

/** No game's best score is as a rule below this, and no turn's above. */
const LEAST_GAME = 1500
/** Less than a turn brings. */
const LEAST_GAIN = 300

export function areTurns(rows: Scores[]): boolean {
  const bests = rows.map(highest).filter((it) => it >= LEAST_WINNING_SCORE)
  return bests.length > 2 && median(bests) < LEAST_GAME
}

/** The score that ends a game, as far as a file's scores show it. */
export function targetOf(scores: Scores): number {
  const top = highest(scores)
  return [10_000, 5000].find((target) => top >= target) ?? Math.max(LEAST_GAME, top * 0.8)
}

/** Where the usual winner has more, the file itself is likely one of totals. */
const LONGEST_GAME = 20_000

const mostInAGame = (winning: number) => Math.max(15_000, winning * 1.5)

/** Whether a score is far more than wins a game that has these others. */
export const isBeyondAGame = (score: number, others: Scores) => score > mostInAGame(highest(others))

/** Whether a column's scores are of the size of the players'. Unless `mayBeSmall`, they must come near. */
export function isOfTheirSize(column: Scores, players: Scores[], mayBeSmall: boolean): boolean {
  const others = players.flat()
  if (known(others).length === 0) return !isBeyondAGame(median(known(column)), [])
  // No player keeps overtaking those who have finished, as a sum of some of them does.
  const overtaking = column.filter((score, row) => {
    const best = highest(players.map((it) => it[row] ?? null))
    return best >= 10_000 && (score ?? 0) > best * 1.2
  })
  return (
    (mayBeSmall || mean(column) * 2 >= mean(others)) &&
    overtaking.length * 2 <= known(column).length &&
    !isBeyondAGame(median(known(column)), others)
  )
}

/** Whether nobody's score ever falls from row to row, but for a rare new start. */
export function areRunningTotals(rows: Scores[]): boolean {
  const gains = rows.slice(1).map((row, at) =>
    row.map((score, place) => {
      const before = rows[at]?.[place] ?? null
      return score === null || before === null ? null : score - before
    }),
  )
  const rises = gains.filter((it) => known(it).length > 1 && lowest(it) >= 0)
  const tops = rows.map(highest).sort((a, b) => a - b)
  return (
    rises.length > 1 &&
    rises.length >= gains.length * 0.8 &&
    median(rises.map(highest)) >= LEAST_GAIN &&
    (tops.at(-1) ?? 0) >= (tops[0] ?? 0) * 2
  )
}

/** Gives a test for rows in which even the runner-up has far more than wins a game in this file. */
export function tooHighAmong(rows: Scores[]): (row: Scores) => boolean {
  const usual = median(rows.filter((it) => known(it).length > 0).map(highest))
  return (row) => secondOf(row) > mostInAGame(Math.min(usual, LONGEST_GAME))
}
