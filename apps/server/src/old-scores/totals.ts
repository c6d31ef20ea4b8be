// Tells what a sheet works out from its scores from the scores themselves, by the numbers alone.

/** Of one row or one column. Null where a cell has none. */
export type Scores = (number | null)[]

const known = (scores: Scores) => scores.filter((it) => it !== null)
const sum = (scores: Scores) => known(scores).reduce((total, it) => total + it, 0)
const highest = (scores: Scores) => Math.max(...known(scores))
const lowest = (scores: Scores) => Math.min(...known(scores))
const mean = (scores: Scores) => sum(scores) / known(scores).length
const median = (numbers: number[]) =>
  numbers.toSorted((a, b) => a - b)[(numbers.length - 1) >> 1] ?? 0
const secondOf = (scores: Scores) => known(scores).sort((a, b) => b - a)[1] ?? 0
/** A sheet rounds its averages. */
const isAbout = (score: number | null, figure: number) => Math.abs((score ?? 0) - figure) < 1

/** Whether a column is, in every row, the sum, the best or the like of the players' columns. */
export function isWorkedOut(column: Scores, players: Scores[]): boolean {
  if (players.length < 2 || new Set(known(column)).size < 2) return false
  return [sum, highest, lowest, mean].some((figure) =>
    column.every(
      (score, row) =>
        score === null || isAbout(score, figure(players.map((it) => it[row] ?? null))),
    ),
  )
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

export const areTurns = (rows: Scores[]) =>
  rows.length > 2 && median(rows.map(highest)) < LEAST_GAME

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
  return (row) => secondOf(row) > Math.max(15_000, usual * 1.5)
}
