import { FIRST_DATE, type DateOrder } from '@tenk/protocol'
import { DAY_MS } from '../lib/clock.ts'
import { BESIDE_A_DATE, MONTHS, plain } from './words.ts'

/** What a cell means under each order of day, month and year that makes it a real date. */
type Readings = Partial<Record<DateOrder, string>>

const ORDERS = ['dmy', 'mdy', 'ymd'] as const
const TIME =
  /(T|[\s,]+(at |um |à |a las )?)\d{1,2}[:h]\d\d([:.]\d+)*\s*([ap]\.?m\.?|uhr|h)?\s*(Z|UTC|[+-]\d\d:?\d\d)?$/i
/** A spreadsheet counts days from here. */
const DAY_ZERO = Date.UTC(1899, 11, 30)

const monthsBeginning = (word: string) =>
  MONTHS.flatMap((names, at) =>
    word.length > 2 && names.some((name) => name.startsWith(word)) ? [at + 1] : [],
  )

/** Such as "March" or "März 2016". */
export const namesMonth = (cell: string) =>
  monthsBeginning(plain(cell).replace(/ \d{4}$/, '')).length === 1

/** A day's words and numbers, with any month that is named. Null if it has other words. */
function partsOf(cell: string): { numbers: string[]; month: number | undefined } | null {
  const parts = plain(cell.replace(TIME, '')).match(/\d+|\p{L}+/gu) ?? []
  const numbers = parts.filter((part) => /^\d/.test(part))
  const words = parts.filter((part) => !/^\d/.test(part))
  // "mar." before a date is a Tuesday, so the last word that can be a month is it.
  const named = words.findLast((word) => monthsBeginning(word).length === 1)
  const isBeside = (word: string) =>
    word === named || BESIDE_A_DATE.some((it) => it.startsWith(word))
  if (!words.every(isBeside)) return null
  return { numbers, month: named && numbers.length < 3 ? monthsBeginning(named)[0] : undefined }
}

/** The year in a title, such as "Summer 2016". */
export const yearIn = (title: string) =>
  /(?<![\d.,/-])(19[7-9]\d|20\d\d)(?![.,/-]?\d)/.exec(title)?.[0]

/** How a workbook's own dates come, as against those that are text. */
const TRUE_DATE = /^(\d{4})-(\d\d)-(\d\d)(?=T[\d:]+\.\d{3}Z$)/

/** How many dates are out of line, whichever way the list runs. */
function disorderOf(dates: string[]): number {
  const steps = dates.slice(1).map((date, at) => date.localeCompare(dates[at] ?? ''))
  return Math.min(steps.filter((it) => it > 0).length, steps.filter((it) => it < 0).length)
}

/** Reads the dates of one file, none of which may be after `today`. */
export class Calendar {
  private readonly known = new Map<string, Readings>()
  /** The orders that fit every date so far. */
  private fitting: readonly DateOrder[] = ORDERS

  constructor(
    private readonly today: string,
    private readonly chosen?: DateOrder,
  ) {}

  /** `year` is that of a title above, for a date that names none. */
  readings(cell: string, year?: string): Readings {
    const key = `${year} ${cell}`
    const readings = this.known.get(key) ?? this.read(cell, year)
    this.known.set(key, readings)
    return readings
  }

  isDate(cell: string, year?: string): boolean {
    return Object.keys(this.readings(cell, year)).length > 0
  }

  /** Whether a year is all that this cell lacks. */
  lacksYear(cell: string): boolean {
    return this.isDate(cell, '2000') && !this.isDate(cell)
  }

  /** Call for each game's date before any is settled: 17/01 tells how 03/01 is meant. */
  learnFrom(cell: string, year?: string): void {
    const readings = this.readings(cell, year)
    if (this.isDate(cell, year)) this.fitting = this.fitting.filter((order) => readings[order])
  }

  /** None if the cell is no date, and several if only the file's keeper can say. */
  settle(cell: string, year?: string): string[] {
    const readings = this.readings(cell, year)
    const orders = this.chosen ? [this.chosen] : this.fitting.length > 0 ? this.fitting : ORDERS
    return [...new Set(orders.flatMap((order) => readings[order] ?? []))]
  }

  /**
   * A spreadsheet that expects the month first takes 03/01 for 1 March, and leaves 17/01 as text.
   * Gives the cells as they were meant if that has happened, which their order must bear out.
   */
  unswapped(cells: string[]): string[] | null {
    const isRefused = (cell: string) => Object.keys(this.readings(cell)).length === 1
    const texts = cells.filter((cell) => !TRUE_DATE.test(cell) && this.isDate(cell))
    if (texts.length === 0 || !texts.every(isRefused)) return null
    if (cells.some((cell) => Number(TRUE_DATE.exec(cell)?.[3]) > 12)) return null
    const swapped = cells.map((cell) => cell.replace(TRUE_DATE, '$1-$3-$2'))
    const disorderIn = (some: string[]) =>
      disorderOf(some.flatMap((cell) => Object.values(this.readings(cell)).slice(0, 1)))
    return disorderIn(swapped) < disorderIn(cells) ? swapped : null
  }

  get order(): DateOrder | null {
    return this.chosen ?? (this.fitting.length === 1 ? (this.fitting[0] ?? null) : null)
  }

  private read(cell: string, titleYear?: string): Readings {
    const always = (date?: string) => (date ? { dmy: date, mdy: date, ymd: date } : {})
    if (/^\d{5}([.,]\d+)?$/.test(cell)) {
      const date = new Date(DAY_ZERO + parseInt(cell) * DAY_MS)
      return always(
        this.dateOf(`${date.getUTCFullYear()}`, date.getUTCMonth() + 1, date.getUTCDate()),
      )
    }
    const parts = partsOf(cell.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3'))
    if (!parts || parts.numbers.length > (parts.month ? 2 : 3)) return {}
    const { numbers, month } = parts
    const [first = '', second = month ? titleYear : '', third = titleYear] = numbers
    if (month) {
      const [year, day] = first.length === 4 ? [first, numbers[1]] : [second, first]
      return always(this.dateOf(year, month, day))
    }
    if (first.length === 4) return always(this.dateOf(first, second, numbers[2]))
    // Only dashes are ever used for a short year that comes first.
    const yearFirst = /^\d\d-\d\d-\d\d\b/.test(cell) ? this.dateOf(first, second, third) : undefined
    const dates = [this.dateOf(third, second, first), this.dateOf(third, first, second), yearFirst]
    return Object.fromEntries(
      ORDERS.flatMap((order, at) => (dates[at] ? [[order, dates[at]]] : [])),
    )
  }

  private dateOf(year = '', month?: string | number, day?: string | number): string | undefined {
    const century = year.length !== 2 ? '' : `20${year}` <= this.today.slice(0, 4) ? '20' : '19'
    const two = (part: unknown) => String(part).padStart(2, '0')
    const date = `${century}${year}-${two(month)}-${two(day)}`
    const isReal = new Date(`${date}T00:00Z`).toJSON()?.startsWith(date)
    return isReal && date >= FIRST_DATE && date <= this.today ? date : undefined
  }
}
