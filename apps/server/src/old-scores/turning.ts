// Turns a sheet whose players run down the side, so that each game has a row.
import { MAX_PLAYERS, nameKey } from '@tenk/rules'
import { splitBefore } from '../lib/split-before.ts'
import { namesMonth, yearIn, type Calendar } from './dates.ts'
import { countNumbers, isDay, MOST_COLUMNS, titleIn, TOP_ROWS, type Row } from './rows.ts'
import { LEAST_WINNING_SCORE, looksThrown, scoreIn } from './scores.ts'
import { shareWorkedOut, targetOf, type Scores } from './totals.ts'
import { headingOf, isNumbered, isOneWord, isTotal, isWord, mentionsOccasion } from './words.ts'

const transposed = <Cell>(grid: Cell[][], empty: Cell) =>
  Array.from({ length: Math.max(0, ...grid.map((it) => it.length)) }, (_, at) =>
    grid.map((cells) => cells[at] ?? empty),
  )

const isGameNumber = (cell: string) => /^[1-9]\d{0,2}\.?$/.test(cell)
const namesGame = (cell: string) =>
  headingOf(cell) === 'game' || isNumbered(cell) || isGameNumber(cell)

function areOccasions(labels: string[]): boolean {
  const some = labels.filter((it) => mentionsOccasion(it) || yearIn(it) || namesGame(it))
  return some.length * 2 >= labels.length || labels.every(namesMonth)
}

/** Above 0 if the columns look like games, of which each has one winner, and below 0 if the rows do. */
function leaningOf(grid: Scores[]): number {
  const target = targetOf(grid.flat())
  const shareOfGames = (games: Scores[]) =>
    games.filter((it) => it.filter((score) => (score ?? 0) >= target).length === 1).length /
    games.length
  const areCrowded = (games: Scores[]) =>
    games.some((it) => it.filter((score) => score !== null).length > MAX_PLAYERS)
  const columns = transposed(grid, null).filter((it) => it.some(Boolean))
  if (areCrowded(grid) !== areCrowded(columns)) return areCrowded(grid) ? 2 : -2
  const [across, down] = [shareOfGames(columns), shareOfGames(grid)]
  const isClear = Math.max(across, down) > 0.5 && Math.abs(across - down) > 0.25
  return isClear ? Math.sign(across - down) : 0
}

/** What a row names, if it heads the rows below. */
function namedBy(header: Row, below: Row[], calendar: Calendar): 'games' | 'either' | null {
  const [corner = '', ...cells] = header.cells
  const headings = cells.filter(Boolean)
  const days = headings.filter((it) => isDay(it, calendar))
  const scored = below.filter((row) => countNumbers(row) > 0)
  const labels = scored.map((row) => row.cells[0] ?? '')
  const isOverNames = /^players?$/.test(headingOf(corner) ?? '')
  const hasScores = !headings.every(isGameNumber) && headings.some(looksThrown)
  if (hasScores || scored.length < 2 || labels.some((it) => isDay(it, calendar))) return null
  if (below.some((row) => row.cells.some((it) => scoreIn(it) === null && calendar.isDate(it))))
    return null
  if (days.length > (isOverNames ? 0 : 1)) return 'games'

  const isBeside = (cell: string) => /^(total|figure|rank|other)$/.test(headingOf(cell) ?? '')
  const isOwn = (cell: string) =>
    namesGame(cell) || days.includes(cell) || (isWord(cell) && !headingOf(cell))
  const games = headings.filter((it) => !isBeside(it))
  const grid: Scores[] = []
  const names: string[] = []
  for (const { cells: row } of scored) {
    const [label = ''] = row
    const scores = header.cells.flatMap((it, at) =>
      at > 0 && games.includes(it) ? [scoreIn(row[at] ?? '')] : [],
    )
    const mayBePerson = isOneWord(label) && scores.some((it) => (it ?? 0) >= LEAST_WINNING_SCORE)
    const isFigure = isTotal(label) && (!mayBePerson || shareWorkedOut(scores, grid) > 0.5)
    if (!label || isFigure) continue
    grid.push(scores)
    names.push(label)
  }
  const all = [
    ...names,
    ...games.filter((it) => !isOverNames && !namesGame(it) && !mentionsOccasion(it)),
  ]
  if (headings.length < 2 || !games.every(isOwn) || !labels.some(isWord)) return null
  if (!names.every((it) => /\p{L}/u.test(it)) || new Set(all.map(nameKey)).size < all.length)
    return null
  if (!scored.some((row) => countNumbers(row) > 1) || labels.slice(0, -1).includes('')) return null
  if (isOverNames || games.filter(namesGame).length > 1) return 'games'
  if (headingOf(corner) || games.length < 2) return null

  const leaning = Number(areOccasions(games)) - Number(areOccasions(names)) + leaningOf(grid)
  return leaning > 0 ? 'games' : leaning < 0 ? null : 'either'
}

/** Each column becomes a row, and the titles below the block stay as they are. */
function turnedBlock(block: Row[]): Row[] {
  const end = block.findLastIndex((row) => !titleIn(row)) + 1
  const grid = block.slice(0, end).map(({ cells }, at) => (at > 0 ? cells : cells.with(0, '')))
  const number = block[0]?.number ?? 0
  const rows = transposed(grid, '').map((cells, at) => ({ number, cells, afterGap: at === 0 }))
  return [...rows, ...block.slice(end)]
}

/** Leaves any other sheet as it is, but for marking a header that could be read either way. */
export function turned(rows: Row[], calendar: Calendar): Row[] {
  if (rows.length > MOST_COLUMNS) return rows
  for (const [top, header] of rows.slice(0, TOP_ROWS).entries()) {
    if (titleIn(header)) continue
    const [first = [], ...later] = splitBefore(
      rows.slice(top),
      (row, block) =>
        block.some((it) => it.cells.some(looksThrown)) &&
        (row.cells[0] === header.cells[0] || row.afterGap) &&
        !/^(winner|other|venue|rank|total|figure)$/.test(headingOf(row.cells[0] ?? '') ?? '') &&
        !titleIn(row) &&
        !row.cells.some(looksThrown),
    )
    const named = namedBy(header, first.slice(1), calendar)
    if (named === 'games') return [...rows.slice(0, top), ...[first, ...later].flatMap(turnedBlock)]
    const isLastHeader = rows[top + 1]?.cells.some(looksThrown)
    if (named === 'either' && isLastHeader) {
      const headers = [first, ...later].map(([it]) => it)
      return rows.map((row) => (headers.includes(row) ? { ...row, mayNameGames: true } : row))
    }
    if (isLastHeader && !header.cells.some(looksThrown)) break
  }
  return rows
}
