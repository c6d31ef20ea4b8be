// Reads a table's rows as entries: what each says about a game, not yet judged.
import type { ImportProblem } from '@tenk/protocol'
import { nameKey } from '@tenk/rules'
import { groupBy } from '../lib/group-by.ts'
import type { Column } from './columns.ts'
import type { Calendar } from './dates.ts'
import { looksLikeNumber, looksThrown, scoreIn } from './scores.ts'
import { yearOfTitle, type Row, type Table } from './tables.ts'
import { areRunningTotals, areTurns, Summary, type Scores } from './totals.ts'
import { isAbsent, isTotal, isUnits, mentionsTotal, namesIn, plain, yesOrNo } from './words.ts'

export type Fault = Pick<ImportProblem, 'kind' | 'name' | 'value'>

/** All of it as it was typed. */
export interface Entry {
  row: number
  /** Empty where it is not known. */
  date: string
  /** The row itself names a day, as no total does. */
  hasOwnDay: boolean
  /** Of a title above. */
  year: string | undefined
  players: { name: string; score: string }[]
  /** Null where the file does not say. */
  winners: string[] | null
  leftOut: boolean
  fault?: Fault | undefined
}

/** A row that is about a game, with the date and the game's number that it takes from above. */
interface Line extends Pick<Entry, 'date' | 'year' | 'fault'> {
  row: Row
  game: string
}

const FREE_TEXT: Column['role'][] = [
  'other',
  'unused',
  'winner',
  'losers',
  'player',
  'players',
  'member',
]
const BETWEEN_SCORES = /\s*[;/:]\s*|,\s+|\s[-–]\s/
const DITTO = /^(["”〃]|''|ditto|dito|idem)?$/i

class TableReader {
  private readonly byRole: Map<string, Column[]>

  constructor(
    private readonly table: Table,
    private readonly calendar: Calendar,
  ) {
    this.byRole = groupBy(table.columns, ({ role }) => role)
  }

  entries(): Entry[] {
    const names = this.all('player').length || this.all('member').length
    const hasRowForEach =
      names === 1 && this.all('players').length + this.all('scoresOf').length === 0
    if (hasRowForEach) return this.joinRows()
    const lines = this.lines()
    const scores = lines.map(({ row }) => this.scoresIn(row))
    const isUndated = lines.every(({ date }) => date === '')
    const areNoResults =
      this.all('scoresOf').length > 1 &&
      (areRunningTotals(scores) || (isUndated && areTurns(scores)))
    if (areNoResults) for (const line of lines) line.fault ??= { kind: 'notFinal' }
    return lines.map((line) => this.readRow(line))
  }

  private all(role: Column['role']): Column[] {
    return this.byRole.get(role) ?? []
  }

  private cell({ cells }: Row, role: Column['role'], nth = 0): string {
    return cells[this.all(role)[nth]?.at ?? -1] ?? ''
  }

  private scoresIn({ cells }: Row): Scores {
    return [...this.all('scoresOf'), ...this.all('score')].map(({ at }) => scoreIn(cells[at] ?? ''))
  }

  /** A date may be spread over columns. One that has only its year, or its month too, takes their first day. */
  private dateIn(row: Row, year: string | undefined): string {
    if (this.all('date').length > 0) return this.cell(row, 'date')
    const [month, day] = [this.cell(row, 'month'), this.cell(row, 'day')]
    if (!(month || day || this.cell(row, 'year'))) return ''
    const first = (role: 'month' | 'day', cell: string) => (this.all(role).length > 0 ? cell : '1')
    return `${year} ${first('month', month)} ${first('day', day)}`
  }

  /** Leaves out titles, comments and totals. */
  private lines(): Line[] {
    const { header, rows } = this.table
    const lines: Line[] = []
    let { year } = this.table
    let date = header.cells.find((cell) => this.calendar.isDate(cell)) ?? ''
    let game = ''
    for (const row of rows) {
      year = this.cell(row, 'year') || year
      const own = this.dateIn(row, year)
      const isDated = this.calendar.isDate(own, year)
      const isGame = this.saysWhoPlayed(row)
      if (!isGame && !isDated && yearOfTitle(row)) {
        year = yearOfTitle(row)
        date = ''
      } else if (date && !isGame && !isDated && this.isTitle(row) && !mentionsTotal(own)) {
        // The games under "Easter" were not played on the day above it.
        date = own || date
      }
      if (this.isTotals(row, isDated)) continue
      if (isDated || (isGame && !DITTO.test(own))) {
        if (own !== date) game = ''
        date = isAbsent(own) || own === '?' ? '' : own
      }
      game = this.cell(row, 'game').normalize('NFKC') || game
      if (isGame) lines.push({ row, date, year, game, fault: this.strayIn(row) })
    }
    return this.withoutSums(lines)
  }

  /** One cell in the first column, unless it is a score or a player's name where those belong. */
  private isTitle(row: Row): boolean {
    const [first = '', ...rest] = row.cells
    if (!first || !rest.every(isAbsent) || this.cell(row, 'player')) return false
    const role = this.table.columns[0]?.role
    if (role === 'scoresOf' && looksThrown(first)) return false
    if (role === 'winner' && this.all('scoresOf').some(({ name }) => plain(name) === plain(first)))
      return false
    return yearOfTitle(row) !== undefined || !looksLikeNumber(first)
  }

  private saysWhoPlayed(row: Row): boolean {
    if (isUnits(row.cells.filter((cell) => !isAbsent(cell))) || this.isTitle(row)) return false
    const roles = ['scoresOf', 'player', 'member', 'players', 'losers', 'winner', 'score'] as const
    const cells = roles.flatMap((role) => this.all(role).map(({ at }) => row.cells[at] ?? ''))
    return cells.some((cell) => !isAbsent(cell)) || this.strayIn(row) !== undefined
  }

  /** By a label before the first number. A note or a name may mention a total and be none. */
  private isTotals(row: Row, isDated: boolean): boolean {
    if (isTotal(this.cell(row, 'player'))) return this.cell(row, 'winner') === ''
    if (isDated) return false
    const end = row.cells.findIndex((cell) => scoreIn(cell) !== null)
    return row.cells.slice(0, end < 0 ? 1 : end).some((cell, at) => {
      const isFreeText = FREE_TEXT.includes(this.table.columns[at]?.role ?? 'other')
      return isFreeText ? isTotal(cell) : mentionsTotal(cell)
    })
  }

  private strayIn({ cells }: Row): Fault | undefined {
    const value = this.all('unheaded')
      .map(({ at }) => cells[at] ?? '')
      .find((cell) => scoreIn(cell) !== null)
    return value === undefined ? undefined : { kind: 'strayNumber', value }
  }

  /** Nothing but its numbers says that it is a game. */
  private isBare({ row }: Line): boolean {
    return (['date', 'day', 'game', 'player', 'winner'] as const).every(
      (role) => !this.cell(row, role),
    )
  }

  /** A bare row may be a total without a label: of all rows above, those since the last total, or all below. */
  private withoutSums(lines: Line[]): Line[] {
    const whole = new Summary()
    let part = new Summary()
    const games: Line[] = []
    for (const line of lines) {
      const scores = this.scoresIn(line.row)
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
    for (const { row } of below) rest.add(this.scoresIn(row))
    const scores = this.scoresIn(first.row)
    return scores.some(Boolean) && rest.isSum(scores) ? below : games
  }

  private entryOf(
    { row, date, year, fault }: Line,
    players: Entry['players'],
    winners: Entry['winners'],
  ): Entry {
    const counted = this.cell(row, 'counted')
    return {
      row: row.number,
      date,
      hasOwnDay: this.cell(row, 'date') !== '' || this.cell(row, 'day') !== '',
      year,
      players,
      winners,
      leftOut: counted !== '' && !yesOrNo(counted),
      fault,
    }
  }

  /** A whole game in one row: a column for each player, names beside scores, or lists of both. */
  private readRow(line: Line): Entry {
    const { row } = line
    const winner = isAbsent(this.cell(row, 'winner')) ? null : this.cell(row, 'winner')
    const players = this.all('scoresOf').flatMap(({ at, name }) => {
      const score = row.cells[at] ?? ''
      return isAbsent(score) ? [] : [{ name, score }]
    })
    if (this.all('scoresOf').length > 1)
      return this.entryOf(line, players, winner ? [winner] : null)

    const naming = this.table.columns.filter(({ role }) => /^(players?|losers|winner)$/.test(role))
    const listed = naming.filter(({ role }) => role !== 'winner')
    const isPaired = this.all('score').length > listed.length
    for (const [nth, column] of (isPaired ? naming : listed).entries()) {
      const cell = row.cells[column.at] ?? ''
      const isList = column.role === 'players' || column.role === 'losers'
      const names = (isList ? namesIn(cell) : [cell]).filter((it) => !isAbsent(it))
      const written = this.scoresBeside(row, column, nth)
      const scores = names.length > 1 ? written.split(BETWEEN_SCORES) : [written]
      const areTheirs =
        scores.length === names.length && (names.length > 1 || isPaired || listed.length > 1)
      players.push(...names.map((name, at) => ({ name, score: (areTheirs && scores[at]) || '' })))
    }
    // "Winner" beside "Losers" names one more player, where beside "Players" it repeats one.
    const isNamed = players.some(({ name }) => nameKey(name) === nameKey(winner ?? ''))
    if (winner && !isNamed && this.all('losers').length > 0)
      players.unshift({ name: winner, score: '' })
    return this.entryOf(line, players, winner ? [winner] : null)
  }

  /** "Loser's score" belongs to "Loser", wherever it stands. Other scores come in the order of the names. */
  private scoresBeside(row: Row, names: Column, nth: number): string {
    const own = this.all('score').find(({ name }) => plain(name) === plain(names.name))
    return own ? (row.cells[own.at] ?? '') : this.cell(row, 'score', nth)
  }

  /** A row for each player of each game. */
  private joinRows(): Entry[] {
    const nameIn = ({ row }: Line) => this.cell(row, 'member') || this.cell(row, 'player')
    const keyOf = ({ row, date, year, game }: Line) =>
      [year, date, game, this.cell(row, 'time')].join('\n')
    return this.withSlips([...groupBy(this.lines(), keyOf).values()]).flatMap((lines) => {
      const whoIs = (line: Line) => nameKey(nameIn(line))
      const games = lines[0]?.game ? [lines] : this.apart(lines, whoIs)
      return (games ?? [lines]).flatMap((game) => {
        const players = game.map((line) => ({
          name: nameIn(line),
          score: this.cell(line.row, 'score'),
        }))
        const fault = games
          ? game.find((line) => line.fault)?.fault
          : { kind: 'whichGame' as const }
        return game[0]
          ? [this.entryOf({ ...game[0], fault }, players, this.winnersIn(game, nameIn))]
          : []
      })
    })
  }

  /**
   * The games of one day, where they have no numbers. Empty rows may part them, each may begin with its
   * date, or the same people may have played each. Null if any parting would be a guess.
   */
  private apart(lines: Line[], whoIs: (line: Line) => string): Line[][] | null {
    const isGame = (game: Line[]) => new Set(game.map(whoIs)).size === game.length
    const bestIn = (game: Line[]) =>
      game.reduce((best, { row }) => Math.max(best, scoreIn(this.cell(row, 'score')) ?? 0), 0)
    const mayBeOne = isGame(lines)
    // Rows with no score near the best are the rest of a game, whatever parts them from it.
    const enough = mayBeOne ? bestIn(lines) * 0.8 : 0
    const isWhole = (game: Line[]) => game.length > 1 && isGame(game) && bestIn(game) >= enough
    const marked = [
      splitBefore(lines, ({ row }) => row.afterGap),
      splitBefore(lines, ({ row }) => this.cell(row, 'date') !== ''),
    ].find((games) => games.length > 1 && games.every(isWhole))
    if (marked || mayBeOne) return marked ?? [lines]
    const people = new Set(lines.map(whoIs)).size
    const byRepeats = splitBefore(lines, (_, game) => game.length === people)
    return byRepeats.every((game) => game.length === people && isGame(game)) ? byRepeats : null
  }

  /** A row that stands alone has a slip in its date or its number. The game beside it must not pass without it. */
  private withSlips(groups: Line[][]): Line[][] {
    for (const [at, [line, other]] of groups.entries()) {
      if (!line || other) continue
      const beside = [groups[at - 1], groups[at + 1]].filter((it) => it !== undefined)
      const isDate = line.date === '' || this.calendar.isDate(line.date, line.year)
      const game =
        beside.find(([it]) => line.game && it?.game === line.game) ??
        beside.find(([it]) => it && (it.date === line.date || !isDate))
      if (!game) continue
      game.push({
        ...line,
        fault: isDate ? { kind: 'whichGame' } : { kind: 'badDate', value: line.date },
      })
      game.sort((a, b) => a.row.number - b.row.number)
      groups[at] = []
    }
    return groups
  }

  /** By a mark or a first place in the winner's row, or by the winner's name in any. */
  private winnersIn(game: Line[], nameIn: (line: Line) => string): string[] | null {
    const role = this.all('winner').length > 0 ? 'winner' : 'rank'
    if (game.every(({ row }) => isAbsent(this.cell(row, role)))) return null
    const winners = game.flatMap((line) => {
      const cell = this.cell(line.row, role)
      const mark = role === 'rank' ? parseInt(cell) === 1 : yesOrNo(cell)
      return mark === null ? [cell] : mark ? [nameIn(line)] : []
    })
    return [...new Map(winners.map((name) => [nameKey(name), name])).values()]
  }
}

function splitBefore<T>(items: T[], begins: (item: T, current: T[]) => boolean): T[][] {
  const parts: T[][] = []
  for (const item of items) {
    const current = parts.at(-1)
    if (current && !begins(item, current)) current.push(item)
    else parts.push([item])
  }
  return parts
}

export const entriesIn = (table: Table, calendar: Calendar) =>
  new TableReader(table, calendar).entries()
