// Finds the tables in a sheet, and what each of their columns holds.
import { nameKey, tidyText } from '@tenk/rules'
import { yearIn, type Calendar } from './dates.ts'
import { LEAST_WINNING_SCORE, looksLikeNumber, scoreIn } from './scores.ts'
import type { Sheet } from './sheets.ts'
import { headingOf, isAbsent, isTotal, nameInHeading, namesIn, type Heading } from './words.ts'

export interface Row {
  number: number
  cells: string[]
  /** An empty row lies above it. */
  afterGap: boolean
}

/** `scoresOf` is a player's own column. An `unused` one has a heading that we do not know, and no scores. */
export interface Column {
  at: number
  role: Heading | 'scoresOf' | 'unused' | 'unheaded'
  name: string
}

/** A header, and the rows down to the next. */
export interface Table {
  header: Row
  columns: Column[]
  rows: Row[]
  /** From a title above it, or the sheet's name. */
  year: string | undefined
}

const MOST_COLUMNS = 256

/** An apostrophe keeps a spreadsheet from taking a cell for a formula. */
const tidy = (cell: string) =>
  cell &&
  tidyText(cell)
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/^'(?=[=+@\d-])/, '')
    .replace(/^="(.*)"$/, '$1')

function rowsIn({ rows }: Sheet): Row[] {
  const filled = rows.flatMap((raw, at) => {
    const cells = raw.map(tidy)
    const length = cells.findLastIndex(Boolean) + 1
    return length > 0 ? [{ number: at + 1, cells: cells.slice(0, length) }] : []
  })
  return filled.map((row, at) => ({ ...row, afterGap: filled[at - 1]?.number !== row.number - 1 }))
}

/** Where the dates run along a row and the players down a column, each column becomes a row. */
function turned(rows: Row[], calendar: Calendar): Row[] {
  const isDay = (cell: string) => scoreIn(cell) === null && calendar.isDate(cell)
  const top = rows.slice(0, 20).findIndex(({ cells }) => cells.filter(isDay).length > 1)
  const dates = rows[top]
  if (!dates || dates.cells.some((cell) => scoreIn(cell) !== null)) return rows
  const below = rows.slice(top, top + MOST_COLUMNS)
  if (rows.length > top + MOST_COLUMNS || below.slice(1).some(({ cells }) => cells.some(isDay)))
    return rows
  const width = Math.max(...below.map(({ cells }) => cells.length))
  return Array.from({ length: width }, (_, at) => ({
    number: dates.number,
    cells: below.map(({ cells }) => cells[at] ?? ''),
    afterGap: false,
  }))
}

const isWord = (cell: string) => !isAbsent(cell) && cell !== '?' && !looksLikeNumber(cell)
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

export const isUnits = (cells: string[]) =>
  cells.every((cell) => !cell || headingOf(cell) === 'score' || /^[([].*[)\]]$/.test(cell))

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
  const isUndated = !row.cells.some(looksLikeNumber) || row.cells.some((it) => yearIn(it) === it)
  const isRenamed = isUndated && !hasNameColumn && words.length > 1 && !row.cells.some(isTotal)
  return words.filter((cell) => known.has(nameKey(cell))).length > 1 || isRenamed
}

const most = (values: string[], test: (value: string) => boolean) =>
  values.filter(test).length * 2 > values.length

function roleOf(heading: string, values: string[], calendar: Calendar): Column['role'] {
  const known = headingOf(heading)
  const areDates = most(
    values,
    (it) => scoreIn(it) === null && (calendar.isDate(it) || calendar.lacksYear(it)),
  )
  if (known === 'day') return areDates ? 'date' : most(values, looksLikeNumber) ? known : 'other'
  if (known === 'player' && !areDates)
    return most(values, looksLikeNumber)
      ? 'scoresOf'
      : most(values, (it) => namesIn(it).length > 1)
        ? 'players'
        : known
  if (known === 'players' && most(values, looksLikeNumber)) return 'other'
  if (known === 'rank' && !most(values, looksLikeNumber)) return 'other'
  if (areDates && (known === null || known === 'time' || known === 'game' || known === 'player'))
    return 'date'
  if (known) return known
  if (!isWord(heading))
    return values.every((it, at) => it === `${Number(values[0]) + at}`) &&
      most(values, (it) => Number(it) <= values.length)
      ? 'other'
      : 'unheaded'
  return values.filter(looksLikeNumber).length * 3 >= values.length ? 'scoresOf' : 'unused'
}

function columnsOf(header: Row, rows: Row[], calendar: Calendar): Column[] {
  const data = rows.filter(
    ({ cells }) =>
      cells.filter(Boolean).length > 1 && !isUnits(cells) && !isTotal(cells.find(Boolean) ?? ''),
  )
  const width = Math.min(
    MOST_COLUMNS,
    rows.reduce((widest, { cells }) => Math.max(widest, cells.length), header.cells.length),
  )
  const valuesAt = (at: number) =>
    data.map(({ cells }) => cells[at] ?? '').filter((it) => !isAbsent(it) && it !== '?')
  const columns = Array.from({ length: width }, (_, at) => {
    const heading = header.cells[at] ?? ''
    return { at, role: roleOf(heading, valuesAt(at), calendar), name: nameInHeading(heading) }
  })
  const has = (role: Column['role']) => columns.some((it) => it.role === role)
  const scoresAt = (at: number) => valuesAt(at).map((it) => Math.abs(scoreIn(it) ?? Infinity))
  const isTally = ({ at }: Column) =>
    scoresAt(at).every((it) => it < LEAST_WINNING_SCORE) && scoresAt(at).some(Boolean)
  const own = columns.filter(({ role }) => role === 'scoresOf')
  const isListed = (has('player') || has('member')) && (has('score') || own.length < 2)
  for (const column of columns) {
    const beside = isListed
      ? has('score') || own.length > 1
      : isTally(column) && own.filter((it) => !isTally(it)).length > 1
    if (column.role === 'scoresOf' && beside) column.role = 'unused'
    // Beside a column of names, the one column of numbers is the score, whatever it is called.
    const isScore = column.role === 'total' || (column.role === 'scoresOf' && isListed)
    if (isScore && isListed && !has('score')) column.role = 'score'
  }
  return columns
}

/** Also gives the rows above the first header. */
export function tablesIn(sheet: Sheet, calendar: Calendar): { above: Row[]; tables: Table[] } {
  const rows = turned(rowsIn(sheet), calendar)
  const top = rows.findIndex((row, at) => isFirstHeader(row, rows.slice(at + 1, at + 5)))
  const above = top < 0 ? rows : rows.slice(0, top)
  let year = [sheet.name, ...above.flatMap(({ cells }) => cells)].map(yearIn).findLast(Boolean)
  const found: Omit<Table, 'columns'>[] = []
  for (const row of rows.slice(above.length)) {
    const table = found.at(-1)
    year = yearOfTitle(row) ?? year
    if (table && !isNextHeader(row, table.header)) table.rows.push(row)
    else
      found.push({
        header: row,
        rows: [],
        year: (year = row.cells.map(yearIn).find(Boolean) ?? year),
      })
  }
  const tables = found.map((it) => ({ ...it, columns: columnsOf(it.header, it.rows, calendar) }))
  return { above, tables }
}

/** The year in a row of one cell. */
export function yearOfTitle({ cells }: Row): string | undefined {
  const [title, ...more] = cells.filter(Boolean)
  return more.length === 0 && title ? yearIn(title) : undefined
}
