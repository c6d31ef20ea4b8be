// Tells a table's rows about games from its titles, comments and totals.
import type { ImportProblem } from '@tenk/protocol'
import { MAX_PLAYERS, nameKey } from '@tenk/rules'
import { groupBy } from '../lib/group-by.ts'
import type { Columns, Role } from './columns.ts'
import { namesMonth, type Calendar } from './dates.ts'
import { dayOfTitle, titleIn, yearOfTitle, type Row } from './rows.ts'
import { looksLikeNumber, looksThrown, scoreIn } from './scores.ts'
import type { Table } from './tables.ts'
import { figuresOf, isBeyondAGame, Summary } from './totals.ts'
import {
  isAbsent,
  isOneWord,
  isTotal,
  isUnits,
  mentionsTotal,
  plain,
  saysUnfinished,
} from './words.ts'

export type Fault = Pick<ImportProblem, 'kind' | 'name' | 'value'>

/** A row that is about a game, with what it takes from the rows above. */
export interface Line {
  row: Row
  /** Empty where it is not known. */
  date: string
  /** Of a title above. */
  year: string | undefined
  /** The game's number, and then its table and its venue on that day. */
  game: string
  table: string
  venue: string
  fault?: Fault | undefined
}

const NAMING: Role[] = ['winner', 'losers', 'player', 'players', 'member']
const SCORING: Role[] = ['scoresOf', 'scoresInGame', 'score']
const FREE_TEXT: Role[] = ['other', 'venue', 'unused', ...NAMING]
const DITTO = /^(["”〃]|''|ditto|dito|idem)?$/i
/** A guest's name and score in one cell. */
const GUEST = /^\p{L}[\p{L} ]*[ :(]+(\d[\d.,' ]{2,}[05]0)\)?$/u
/** A number up to this may be a year, as in "Easter 2000". */
const LAST_YEAR = 2100

class LineReader {
  private readonly columns: Columns
  /** The keys of names such as Media, which elsewhere would label a total. */
  private readonly people: Set<string>

  constructor(
    private readonly table: Table,
    private readonly calendar: Calendar,
  ) {
    this.columns = table.columns
    const headed = this.columns.all('scoresOf').map(({ name }) => nameKey(name))
    this.people = new Set([...headed, ...this.peopleAmongTotals()])
  }

  lines(): Line[] {
    const { columns, calendar } = this
    const { header, rows } = this.table
    const lines: Line[] = []
    let { year, date } = this.table
    let [month, game, table, venue] = ['', '', '', '']
    for (const row of rows) {
      const title = titleIn(row) ?? ''
      const ownYear = columns.cell(row, 'year') || year
      if (ownYear !== year) month = ''
      year = ownYear
      month = columns.cell(row, 'month') || (namesMonth(title) ? title.replace(/\d/g, '') : month)
      const day = dayOfTitle(row, calendar)
      const own = day ?? this.dateIn(row, year, month)
      const isDated = day !== undefined || calendar.isDate(own, year)
      const isGame = day === undefined && this.saysWhoPlayed(row)
      if (!isGame && !isDated && yearOfTitle(row)) {
        year = yearOfTitle(row)
        if (!namesMonth(title)) month = ''
        date = ''
      } else if (date && !isGame && !isDated && this.isTitle(row) && !mentionsTotal(own)) {
        // The games under "Easter" were not played on the day above it.
        date = own || date
      }
      if (this.isTotals(row, isDated)) continue
      if (isDated || (isGame && !DITTO.test(own))) {
        if (own !== date) game = table = venue = ''
        date = isAbsent(own) || own === '?' ? '' : own
      }
      game = columns.cell(row, 'game').normalize('NFKC') || game
      table = columns.cell(row, 'table') || table
      venue = columns.cell(row, 'venue') || venue
      if (!isGame) continue
      const fault = header.mayNameGames
        ? { kind: 'whichWay' as const }
        : (this.unfinishedIn(row) ?? this.strayIn(row))
      lines.push({ row, date, year, game, table, venue, fault })
    }
    return this.withoutSums(lines)
  }

  /** A date may be spread over columns. One that has only its year, or its month too, takes their first day. */
  private dateIn(row: Row, year: string | undefined, month: string): string {
    const { columns } = this
    if (columns.has('date')) return columns.cell(row, 'date')
    if (!(['year', 'month', 'day'] as const).some((role) => columns.cell(row, role))) return ''
    const day = columns.has('day') ? columns.cell(row, 'day') : '1'
    return [year, columns.has('month', 'day') ? month : '1', day].filter(Boolean).join(' ')
  }

  /** One cell in the first column, unless it is a score or a player's name where those belong. */
  private isTitle(row: Row): boolean {
    const { columns } = this
    const [first = '', ...rest] = row.cells
    if (!first || !rest.every(isAbsent) || columns.cell(row, 'player')) return false
    const role = columns.roleAt(0)
    if (role === 'scoresOf' && looksThrown(first)) return false
    if (role === 'winner' && columns.all('scoresOf').some((it) => plain(it.name) === plain(first)))
      return false
    return yearOfTitle(row) !== undefined || !looksLikeNumber(first)
  }

  private saysWhoPlayed(row: Row): boolean {
    if (isUnits(row.cells.filter((cell) => !isAbsent(cell))) || this.isTitle(row)) return false
    const cells = this.columns.cells(row, ...NAMING, ...SCORING)
    return cells.some((cell) => !isAbsent(cell)) || this.strayIn(row) !== undefined
  }

  /** In a column of names, a word for a total is a person if most of its scores are no figures of the others'. */
  private peopleAmongTotals(): string[] {
    const { columns } = this
    const nameIn = (row: Row) => columns.cell(row, 'player')
    const labelled: { name: string; score: number | null; above: number[] }[] = []
    const scores: number[] = []
    for (const row of this.table.rows.filter(nameIn)) {
      const [name, score = null] = [nameIn(row), columns.scoresIn(row).find((it) => it !== null)]
      if (isTotal(name)) labelled.push({ name, score, above: scores.slice(-MAX_PLAYERS) })
      else if (score !== null) scores.push(score)
    }
    const ofAll = figuresOf(scores)
    const areThrown = scores.every((it) => it % 50 === 0)
    const isScore = ({ score, above }: (typeof labelled)[number]) => {
      if (!score || (areThrown && score % 50 !== 0)) return false
      const ofGame = above.slice(1).flatMap((_, at) => figuresOf(above.slice(at)))
      const isFigure = [...ofAll, ...ofGame].some((it) => Math.abs(it - score) < 1)
      return !isFigure && !isBeyondAGame(score, above)
    }
    const isPerson = (rows: typeof labelled) =>
      rows.every(({ name }) => isOneWord(name)) &&
      (scores.length === 0 ||
        rows.filter(isScore).length * 2 > rows.filter(({ score }) => score).length)
    const byName = groupBy(labelled, ({ name }) => nameKey(name))
    return [...byName].flatMap(([key, rows]) => (isPerson(rows) ? key : []))
  }

  /** By a label before the first number. A note or a name may mention a total and be none. */
  private isTotals(row: Row, isDated: boolean): boolean {
    const { columns } = this
    const isLabel = (cell: string) => isTotal(cell) && !this.people.has(nameKey(cell))
    // No total has a rival or a winner.
    const hasCompany = () =>
      columns.cells(row, ...NAMING).filter((it) => !isAbsent(it) && !looksLikeNumber(it)).length > 1
    if (isLabel(columns.cell(row, 'player'))) return !columns.cell(row, 'winner') && !hasCompany()
    if (isDated) return false
    const end = row.cells.findIndex((cell) => scoreIn(cell) !== null)
    return row.cells.slice(0, end < 0 ? 1 : end).some((cell, at) => {
      const role = columns.roleAt(at) ?? 'other'
      if (NAMING.includes(role)) return isLabel(cell) && !(isOneWord(cell) && hasCompany())
      return FREE_TEXT.includes(role) ? isTotal(cell) : mentionsTotal(cell)
    })
  }

  private unfinishedIn({ cells }: Row): Fault | undefined {
    const note = this.columns
      .all('other', 'venue', 'game', 'unused', 'unheaded')
      .find(({ at, name }) => saysUnfinished(cells[at] ?? '', name))
    return note && { kind: 'unfinished', value: cells[note.at] }
  }

  private strayIn(row: Row): Fault | undefined {
    const value =
      this.columns.cells(row, 'unheaded').find((cell) => scoreIn(cell) !== null) ??
      this.columns
        .cells(row, 'unused', 'unheaded')
        .find((it) => (scoreIn(GUEST.exec(it)?.[1] ?? '') ?? 0) > LAST_YEAR)
    return value === undefined ? undefined : { kind: 'strayNumber', value }
  }

  /** Nothing but its numbers says that it is a game. */
  private isBare({ row }: Line): boolean {
    return (['date', 'day', 'game', 'player', 'winner'] as const).every(
      (role) => !this.columns.cell(row, role),
    )
  }

  /** A bare row may be a total without a label: of all rows above, those since the last total, or all below. */
  private withoutSums(lines: Line[]): Line[] {
    const whole = new Summary()
    let part = new Summary()
    const games: Line[] = []
    for (const line of lines) {
      const scores = this.columns.scoresIn(line.row)
      if (this.isBare(line) && scores.some(Boolean)) {
        const summed = [whole, part].find((it) => it.isSum(scores))
        if (summed && summed.count > 1) {
          part = new Summary()
          continue
        }
        if (summed || whole.isMeanOrBest(scores) || line.row.cells.some(isTotal))
          line.fault ??= { kind: 'maybeTotal' }
      }
      if (whole.count > 1 && scores.filter(Boolean).length > 1 && whole.isSum(scores))
        line.fault ??= { kind: 'maybeTotal' }
      whole.add(scores)
      part.add(scores)
      games.push(line)
    }
    const [first, ...below] = games
    if (!first || below.length < 2 || !this.isBare(first)) return games
    const rest = new Summary()
    for (const { row } of below) rest.add(this.columns.scoresIn(row))
    const scores = this.columns.scoresIn(first.row)
    return scores.some(Boolean) && rest.isSum(scores) ? below : games
  }
}

export const linesIn = (table: Table, calendar: Calendar) => new LineReader(table, calendar).lines()
