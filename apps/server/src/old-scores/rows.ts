// A sheet's rows, and what one says by itself.
import { tidyText } from '@tenk/rules'
import { yearIn, type Calendar } from './dates.ts'
import { scoreIn } from './scores.ts'
import { isAboutTheFile } from './words.ts'

export interface Row {
  number: number
  cells: string[]
  /** An empty row lies above it. */
  afterGap: boolean
  /** Of a header: nothing shows whether it names the players or their games. */
  mayNameGames?: boolean
}

/** A header is looked for in so many rows, where it shapes the whole sheet. */
export const TOP_ROWS = 20
export const MOST_COLUMNS = 256
/** Room for ten names. The rest of a longer cell would only make its reading slow. */
const LONGEST_CELL = 400

/** An apostrophe keeps a spreadsheet from taking a cell for a formula. */
export const tidy = (cell: string) =>
  cell &&
  tidyText(cell.slice(0, LONGEST_CELL))
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/^'(?=[=+@\d-])/, '')
    .replace(/^="(.*)"$/, '$1')

/** Leaves out the rows that are empty, and the columns in front that hold no more than titles. */
export function rowsIn(grid: string[][]): Row[] {
  const margin = grid.reduce((least, cells) => {
    const first = cells.findIndex(Boolean)
    return first === cells.findLastIndex(Boolean) ? least : Math.min(least, first)
  }, Infinity)
  const filled = grid.flatMap((cells, at) => {
    const last = cells.findLastIndex(Boolean)
    return last < 0
      ? []
      : [{ number: at + 1, cells: cells.slice(Math.min(margin, last), last + 1) }]
  })
  return filled.map((row, at) => ({ ...row, afterGap: filled[at - 1]?.number !== row.number - 1 }))
}

export const countNumbers = ({ cells }: Row) => cells.filter((it) => scoreIn(it) !== null).length

/** The cell of a row that has only one. */
export function titleIn({ cells }: Row): string | undefined {
  const filled = cells.filter(Boolean)
  return filled.length === 1 ? filled[0] : undefined
}

/** "Last updated in 2024" says nothing of when the games were played. */
export const yearOfGamesIn = (text: string) => (isAboutTheFile(text) ? undefined : yearIn(text))

export function yearOfTitle(row: Row): string | undefined {
  const title = titleIn(row)
  return title && yearOfGamesIn(title)
}

/** Unlike `isDate`, it takes no score for a serial date, and needs no year beside a month's name. */
export const isDay = (text: string, calendar: Calendar) =>
  scoreIn(text) === null &&
  (calendar.isDate(text) || (/\p{L}|\/|\.$/u.test(text) && calendar.lacksYear(text)))

export function dayOfTitle(row: Row, calendar: Calendar): string | undefined {
  const title = titleIn(row)
  return title && isDay(title, calendar) ? title : undefined
}
