// Reads a table's rows as entries: what each says about a game, not yet judged.
import type { ImportProblem } from '@tenk/protocol'
import { nameKey } from '@tenk/rules'
import { groupBy } from '../lib/group-by.ts'
import type { Calendar } from './dates.ts'
import { looksLikeNumber, scoreIn } from './scores.ts'
import { isUnits, yearOfTitle, type Column, type Row, type Table } from './tables.ts'
import { isAbsent, isTotal, namesIn, yesOrNo } from './words.ts'

export type Fault = Pick<ImportProblem, 'kind' | 'name' | 'value'>

/** All of it as it was typed. */
export interface Entry {
  row: number
  /** Empty where it is not known. */
  date: string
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
    return hasRowForEach ? this.joinRows() : this.lines().map((line) => this.readRow(line))
  }

  private all(role: Column['role']): Column[] {
    return this.byRole.get(role) ?? []
  }

  private cell({ cells }: Row, role: Column['role'], nth = 0): string {
    return cells[this.all(role)[nth]?.at ?? -1] ?? ''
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
    let [date, game] = [header.cells.find((cell) => this.calendar.isDate(cell)) ?? '', '']
    for (const row of rows) {
      year = this.cell(row, 'year') || year
      const own = this.dateIn(row, year)
      const isDated = this.calendar.isDate(own, year)
      const isGame = this.saysWhoPlayed(row)
      if (!isGame && !isDated && yearOfTitle(row)) [year, date] = [yearOfTitle(row), '']
      if (!isDated && this.isTotals(row)) continue
      if (isDated || (isGame && !DITTO.test(own)))
        [date, game] = [isAbsent(own) || own === '?' ? '' : own, own === date ? game : '']
      game = this.cell(row, 'game').normalize('NFKC') || game
      if (isGame) lines.push({ row, date, year, game, fault: this.strayIn(row) })
    }
    return this.withoutSums(lines)
  }

  private saysWhoPlayed(row: Row): boolean {
    const filled = row.cells.filter((cell) => !isAbsent(cell))
    if (
      isUnits(filled) ||
      (filled.length === 1 &&
        row.cells[0] &&
        !this.cell(row, 'player') &&
        (yearOfTitle(row) || !looksLikeNumber(row.cells[0])))
    )
      return false
    const roles = ['scoresOf', 'player', 'member', 'players', 'losers', 'winner', 'score'] as const
    const cells = roles.flatMap((role) => this.all(role).map(({ at }) => row.cells[at] ?? ''))
    return cells.some((cell) => !isAbsent(cell)) || this.strayIn(row) !== undefined
  }

  /** By a label before the first number. */
  private isTotals({ cells }: Row): boolean {
    const end = cells.findIndex((cell) => scoreIn(cell) !== null)
    return (end < 0 ? cells.slice(0, 1) : cells.slice(0, end)).some(isTotal)
  }

  private strayIn({ cells }: Row): Fault | undefined {
    const value = this.all('unheaded')
      .map(({ at }) => cells[at] ?? '')
      .find((cell) => scoreIn(cell) !== null)
    return value === undefined ? undefined : { kind: 'strayNumber', value }
  }

  /** A row with no date of its own whose numbers are the sums of those above is their total, though it has no label. */
  private withoutSums(lines: Line[]): Line[] {
    const columns = [...this.all('scoresOf'), ...this.all('score')]
    const fresh = () => ({ count: 0, sums: columns.map(() => 0) })
    const whole = fresh()
    let part = fresh()
    return lines.filter((line) => {
      const scores = columns.map(({ at }) => scoreIn(line.row.cells[at] ?? '') ?? 0)
      const isBare = !['date', 'game', 'player', 'winner'].some((role) =>
        this.cell(line.row, role as Column['role']),
      )
      const summed = [whole, part].find(
        ({ count, sums }) => count > 0 && sums.every((sum, at) => sum === scores[at]),
      )
      if (isBare && summed && summed.count > 1) return !(part = fresh())
      if (isBare && summed) line.fault ??= { kind: 'maybeTotal' }
      for (const running of [whole, part]) {
        running.count++
        running.sums = running.sums.map((sum, at) => sum + (scores[at] ?? 0))
      }
      return true
    })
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
    for (const [nth, { at, role }] of (isPaired ? naming : listed).entries()) {
      const cell = row.cells[at] ?? ''
      const names = (role === 'players' || role === 'losers' ? namesIn(cell) : [cell]).filter(
        (it) => !isAbsent(it),
      )
      const scores = this.cell(row, 'score', nth)
      const each = names.length > 1 ? scores.split(/\s*[;/:]\s*|,\s+|\s[-–]\s/) : [scores]
      for (const [place, name] of names.entries()) {
        players.push({
          name,
          score:
            each.length === names.length && (names.length > 1 || isPaired || listed.length > 1)
              ? (each[place] ?? '')
              : '',
        })
      }
    }
    // "Winner" beside "Losers" names one more player, where beside "Players" it repeats one.
    const isNamed = players.some(({ name }) => nameKey(name) === nameKey(winner ?? ''))
    if (winner && !isNamed && this.all('losers').length > 0)
      players.unshift({ name: winner, score: '' })
    return this.entryOf(line, players, winner ? [winner] : null)
  }

  /** A row for each player of each game. */
  private joinRows(): Entry[] {
    const nameIn = ({ row }: Line) => this.cell(row, 'member') || this.cell(row, 'player')
    const keyOf = ({ row, date, year, game }: Line) =>
      [year, date, game, this.cell(row, 'time')].join('\n')
    return this.withSlips([...groupBy(this.lines(), keyOf).values()]).flatMap((lines) => {
      const games = lines[0]?.game ? [lines] : apart(lines, (line) => nameKey(nameIn(line)))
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

/**
 * The games of one day, where they have no numbers. Empty rows may part them, or the same people
 * may have played each. Null if neither is so, since any other parting would be a guess.
 */
function apart(lines: Line[], whoIs: (line: Line) => string): Line[][] | null {
  const isGame = (game: Line[]) => new Set(game.map(whoIs)).size === game.length
  if (isGame(lines)) return [lines]
  const byGaps = splitBefore(lines, ({ row }) => row.afterGap)
  if (byGaps.every((game) => game.length > 1 && isGame(game))) return byGaps
  const people = new Set(lines.map(whoIs)).size
  const byRepeats = splitBefore(lines, (_, game) => game.length === people)
  return byRepeats.every((game) => game.length === people && isGame(game)) ? byRepeats : null
}

export const entriesIn = (table: Table, calendar: Calendar) =>
  new TableReader(table, calendar).entries()
