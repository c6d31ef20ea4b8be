// Finds the tables in a sheet.
import { nameKey, tidyText } from '@tenk/rules'
import { columnsOf, MOST_COLUMNS, type Column } from './columns.ts'
import { yearIn, type Calendar } from './dates.ts'
import { looksLikeNumber, scoreIn } from './scores.ts'
import type { Sheet } from './sheets.ts'
import { headingOf, isUnits, isWord, mentionsTotal, yesOrNo } from './words.ts'

export interface Row {
  number: number
  cells: string[]
  /** An empty row lies above it. */
  afterGap: boolean
}

/** A header, and the rows down to the next. */
export interface Table {
  header: Row
  columns: Column[]
  rows: Row[]
  /** From a title above it, or the sheet's name. */
  year: string | undefined
}

/** A header is looked for in so many rows, where it shapes the whole sheet. */
const TOP_ROWS = 20
/** Room for ten names. The rest of a longer cell would only make its reading slow. */
const LONGEST_CELL = 400

/** An apostrophe keeps a spreadsheet from taking a cell for a formula. */
const tidy = (cell: string) =>
  cell &&
  tidyText(cell.slice(0, LONGEST_CELL))
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/^'(?=[=+@\d-])/, '')
    .replace(/^="(.*)"$/, '$1')

/** Leaves out those that are empty. */
function rowsIn(grid: string[][]): Row[] {
  const filled = grid.flatMap((cells, at) => {
    const length = cells.findLastIndex(Boolean) + 1
    return length > 0 ? [{ number: at + 1, cells: cells.slice(0, length) }] : []
  })
  return filled.map((row, at) => ({ ...row, afterGap: filled[at - 1]?.number !== row.number - 1 }))
}

/** Whether a header has a column for each game: by its date, its number, or any name beside "Player". */
function namesGames(header: Row, below: Row[], calendar: Calendar): boolean {
  const isDay = (cell: string) => scoreIn(cell) === null && calendar.isDate(cell)
  const [corner = '', ...headings] = header.cells
  if (countNumbers(header) > 0 || below.some(({ cells }) => cells.some(isDay))) return false
  if (header.cells.filter(isDay).length > 1) return true
  const roles = headings.filter(Boolean).map(headingOf)
  const isOverNames = /^players?$/.test(headingOf(corner) ?? '')
  const areGames = isOverNames
    ? roles.every((role) => role === null || role === 'game' || role === 'total')
    : roles.filter((role) => role === 'game').length > 1
  const names = below.map(({ cells }) => cells[0] ?? '')
  return (
    areGames &&
    roles.length > 1 &&
    names.every(isWord) &&
    new Set(names).size === names.length &&
    below.some((row) => countNumbers(row) > 1)
  )
}

/** Where the games run along a row and the players down a column, each column becomes a row. */
function turned(rows: Row[], calendar: Calendar): Row[] {
  if (rows.length > MOST_COLUMNS) return rows
  const top = rows
    .slice(0, TOP_ROWS)
    .findIndex((row, at) => namesGames(row, rows.slice(at + 1), calendar))
  const header = rows[top]
  if (!header) return rows
  const table = rows.slice(top)
  const width = Math.max(...table.map(({ cells }) => cells.length))
  const columns = Array.from({ length: width }, (_, at) => ({
    number: header.number,
    cells: table.map(({ cells }) => cells[at] ?? ''),
    afterGap: false,
  }))
  return [...rows.slice(0, top), ...columns]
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

export const countNumbers = ({ cells }: Row) => cells.filter((it) => scoreIn(it) !== null).length

/** Words alone, but for a year or a date in front. */
function mayBeHeader({ cells }: Row): boolean {
  const filled = cells.filter(Boolean)
  return filled.filter(isWord).length > 1 && filled.slice(1).every((it) => scoreIn(it) === null)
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
  return isDated || (next !== undefined && countNumbers(next) > 1)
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
  if (hasNameColumn || words.length < 2 || row.cells.some(mentionsTotal)) return false
  const hasYear = row.cells.some((cell) => yearIn(cell) === cell)
  if (!hasYear && row.cells.some(looksLikeNumber)) return false
  // Words where scores belong, such as "won" and "ill", name nobody.
  const mayBeName = (cell: string) => !/^\p{Ll}/u.test(cell) && yesOrNo(cell) === null
  return hasYear || row.afterGap || words.every(mayBeName)
}

function tablesOneBelowAnother(rows: Row[], sheetName: string, calendar: Calendar) {
  const top = rows.findIndex((row, at) => isFirstHeader(row, rows.slice(at + 1, at + 5)))
  const above = top < 0 ? rows : rows.slice(0, top)
  let year = [sheetName, ...above.flatMap(({ cells }) => cells)].map(yearIn).findLast(Boolean)
  const found: Omit<Table, 'columns'>[] = []
  for (const row of rows.slice(above.length)) {
    const table = found.at(-1)
    year = yearOfTitle(row) ?? year
    if (table && !isNextHeader(row, table.header)) {
      table.rows.push(row)
    } else {
      year = row.cells.map(yearIn).find(Boolean) ?? year
      found.push({ header: row, rows: [], year })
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
    tablesOneBelowAnother(turned(rows, calendar), sheet.name, calendar),
  )
  return { above: parts.flatMap((it) => it.above), tables: parts.flatMap((it) => it.tables) }
}

/** The year in a row of one cell. */
export function yearOfTitle({ cells }: Row): string | undefined {
  const [title, ...more] = cells.filter(Boolean)
  return more.length === 0 && title ? yearIn(title) : undefined
}
