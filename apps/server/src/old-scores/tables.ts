// Finds the tables in a sheet.
import { nameKey } from '@tenk/rules'
import { columnsOf, type Columns } from './columns.ts'
import { yearIn, type Calendar } from './dates.ts'
import {
  countNumbers,
  dayOfTitle,
  isDay,
  MOST_COLUMNS,
  rowsIn,
  tidy,
  TOP_ROWS,
  yearOfGamesIn,
  yearOfTitle,
  type Row,
} from './rows.ts'
import { looksLikeNumber, looksThrown, scoreIn } from './scores.ts'
import type { Sheet } from './sheets.ts'
import { turned } from './turning.ts'
import { headingOf, isOneWord, isUnits, isWord, mentionsTotal, yesOrNo } from './words.ts'

/** A header, and the rows down to the next. */
export interface Table {
  header: Row
  columns: Columns
  rows: Row[]
  /** From a title above it, or the sheet's name. */
  year: string | undefined
  /** From the header, a title just above it, or the sheet's name. Empty if none is a date. */
  date: string
}

/** The column at which a second table begins, beside the one that this row heads. */
function startOfNeighbour({ cells }: Row): number | undefined {
  const roles = cells.slice(0, MOST_COLUMNS).map((cell) => (cell ? headingOf(cell) : 'empty'))
  const isName = (role: (typeof roles)[number]) => role === null || role === 'score'
  const start = roles.findIndex((role, at) => {
    const [left, right] = [roles.slice(0, at), roles.slice(at + 1)]
    const hasGames = left.filter(isName).length > 1 || left.includes('score')
    if (role === 'date') return left.includes('date') && hasGames && right.some(isName)
    const isApart = left.at(-1) === 'empty' && left.filter((it) => it === null).length > 1
    return (
      isApart &&
      (role === 'player' || role === 'players' || role === 'rank' || role === 'year') &&
      right.length > 0
    )
  })
  return start < 0 ? undefined : start
}

/** Tables that stand side by side are read one after the other. */
function sideBySide(grid: string[][]): Row[][] {
  const rows = rowsIn(grid)
  const start = rows
    .slice(0, TOP_ROWS)
    .filter(mayBeHeader)
    .map(startOfNeighbour)
    .find((it) => it !== undefined)
  if (start === undefined) return [rows]
  const left = rowsIn(grid.map((cells) => cells.slice(0, start)))
  return [left, ...sideBySide(grid.map((cells) => cells.slice(start)))]
}

/** Words alone, but for a year or a date in front. */
function mayBeHeader({ cells }: Row): boolean {
  const filled = cells.filter(Boolean)
  return (
    filled.slice(1).every((it) => scoreIn(it) === null) &&
    filled.filter((it) => isWord(it) || headingOf(it)).length > 1
  )
}

/** Names that each span several columns, such as "Score" and "Farkles" below them, make one header with those. */
function withJoinedHeaders(rows: Row[]): Row[] {
  const joined: Row[] = []
  for (const row of rows) {
    const upper = joined.at(-1)
    const roles = upper && mayBeHeader(row) && mayBeHeader(upper) ? row.cells.map(headingOf) : []
    const nameOver = (at: number) => upper?.cells.slice(0, at + 1).findLast(Boolean) ?? ''
    const names = roles.flatMap((role, at) => (role === 'score' ? nameOver(at) : []))
    const areSpans =
      names.length > 1 &&
      new Set(names).size === names.length &&
      names.every(isWord) &&
      !roles.some((role) => role === 'player' || role === 'losers')
    if (upper && areSpans) {
      const cells = Array.from({ length: Math.max(upper.cells.length, roles.length) }, (_, at) =>
        roles[at] === 'score' ? nameOver(at) : row.cells[at] || (upper.cells[at] ?? ''),
      )
      joined.splice(-1, 1, { ...upper, cells })
    } else joined.push(row)
  }
  return joined
}

function isFirstHeader(row: Row, below: Row[]): boolean {
  if (!mayBeHeader(row)) return false
  const roles = new Set(row.cells.map(headingOf))
  if (roles.has('winner') || (roles.has('score') && roles.has('player'))) return true
  // A row of units, or of the word "Points", may come between the names and the scores.
  const next = below.find(({ cells }) => cells.filter(Boolean).length > 1 && !isUnits(cells))
  if (next && mayBeHeader(next) && next.cells.some((cell) => headingOf(cell) === 'date'))
    return false
  const isDated = roles.has('date') && row.cells.filter(isWord).length > 2
  if (isDated || !next) return isDated
  // The first game may be the one with a slip.
  const first = next.cells.some(looksThrown) ? below : [next]
  return first.some((it) => countNumbers(it) > 1)
}

/** A later year may have other players, and then its scores must not go to those of the year before. */
function isNextHeader(row: Row, header: Row): boolean {
  if (!mayBeHeader(row) || isUnits(row.cells)) return false
  const known = new Set(header.cells.filter(isWord).map(nameKey))
  const winnerAt = header.cells.findIndex((cell) => headingOf(cell) === 'winner')
  const words = row.cells.filter((cell, at) => isWord(cell) && (at !== winnerAt || headingOf(cell)))
  if (words.some((cell) => headingOf(cell) === 'date')) return true
  const hasNameColumn = header.cells.some((cell) =>
    /^(players?|losers|member)$/.test(headingOf(cell) ?? ''),
  )
  if (words.filter((cell) => known.has(nameKey(cell))).length > 1) return true
  const isRemark = row.cells.some(
    (cell, at) => mentionsTotal(cell) && (at === 0 || !isOneWord(cell)),
  )
  if (hasNameColumn || words.length < 2 || isRemark) return false
  const hasYear = row.cells.some((cell) => yearIn(cell) === cell)
  if (!hasYear && row.cells.some(looksLikeNumber)) return false
  // Words where scores belong, such as "won" and "ill", name nobody.
  const mayBeName = (cell: string) => !/^\p{Ll}/u.test(cell) && yesOrNo(cell) === null
  return hasYear || row.afterGap || words.every(mayBeName)
}

function tablesOneBelowAnother(rows: Row[], sheetName: string, calendar: Calendar) {
  const top = rows.findIndex((row, at) => isFirstHeader(row, rows.slice(at + 1, at + 5)))
  const above = top < 0 ? rows : rows.slice(0, top)
  let year = [sheetName, ...above.flatMap(({ cells }) => cells)]
    .map(yearOfGamesIn)
    .findLast(Boolean)
  const found: Omit<Table, 'columns'>[] = []
  for (const [at, row] of rows.entries()) {
    if (at < above.length) continue
    const table = found.at(-1)
    year = yearOfTitle(row) ?? year
    if (table && !isNextHeader(row, table.header)) {
      table.rows.push(row)
    } else {
      year = row.cells.map(yearIn).find(Boolean) ?? year
      const before = rows[at - 1]
      const titles = row.cells.some((cell) => headingOf(cell) === 'date')
        ? []
        : [before && dayOfTitle(before, calendar), sheetName]
      const date = [...row.cells, ...titles].find((it) => it && isDay(it, calendar)) ?? ''
      found.push({ header: row, rows: [], year, date })
    }
  }
  const tables = found.map((table) => {
    const cells = table.rows.map((row) => row.cells)
    return { ...table, columns: columnsOf(table.header.cells, cells, calendar) }
  })
  return { above, tables }
}

/** Also gives the rows above the first header. */
export function tablesIn(sheet: Sheet, calendar: Calendar): { above: Row[]; tables: Table[] } {
  const parts = sideBySide(sheet.rows.map((cells) => cells.map(tidy))).map((rows) =>
    tablesOneBelowAnother(withJoinedHeaders(turned(rows, calendar)), sheet.name, calendar),
  )
  return { above: parts.flatMap((it) => it.above), tables: parts.flatMap((it) => it.tables) }
}
