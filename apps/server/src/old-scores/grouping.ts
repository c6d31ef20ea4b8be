// Says which rows make one game, where each player of each game has a row.
import { nameKey } from '@tenk/rules'
import { groupBy } from '../lib/group-by.ts'
import { splitBefore } from '../lib/split-before.ts'
import type { Columns } from './columns.ts'
import type { Calendar } from './dates.ts'
import type { Fault, Line } from './lines.ts'
import { targetOf } from './totals.ts'
import { isAbsent, yesOrNo } from './words.ts'

export interface Group {
  lines: Line[]
  /** Null where the file does not say. */
  winners: string[] | null
  fault: Fault | undefined
}

/** So many games show that some people play at one table. */
const HABIT = 5

class Grouper {
  private readonly target: number

  constructor(
    private readonly lines: Line[],
    private readonly columns: Columns,
    private readonly calendar: Calendar,
  ) {
    this.target = targetOf(lines.map(this.scoreOf))
  }

  private readonly whoIs = ({ row }: Line) => nameKey(this.columns.nameIn(row))
  private readonly scoreOf = ({ row }: Line) => this.columns.scoresIn(row)[0] ?? 0
  private readonly finishersIn = (game: Line[]) =>
    game.filter((line) => this.scoreOf(line) >= this.target).length

  groups(): Group[] {
    const keyOf = ({ row, date, year, game, table }: Line) =>
      [year, date, game, table, this.columns.cell(row, 'time')].join('\n')
    const days = this.withSlips([...groupBy(this.lines, keyOf).values()])
    const groups = days.flatMap((day) => {
      const games = this.byVenue(day).map((lines) => (lines[0]?.game ? [lines] : this.apart(lines)))
      if (games.includes(null)) return [this.groupOf(day, { kind: 'whichGame' })]
      return games.flatMap((some) => some ?? []).map((lines) => this.groupOf(lines))
    })
    this.doubtDoubles(groups)
    return groups
  }

  private groupOf(lines: Line[], fault = lines.find((line) => line.fault)?.fault): Group {
    return { lines, winners: this.winnersIn(lines), fault }
  }

  /** Only where each venue had its winner, since people also play one game from several places. */
  private byVenue(day: Line[]): Line[][] {
    const parts = [...groupBy(day, ({ venue }) => venue).values()]
    return parts.every((it) => it.length > 1 && this.finishersIn(it) > 0) ? parts : [day]
  }

  /**
   * The games of one day, where they have no numbers. Empty rows may part them, each may begin with its
   * date, or the same people may have played each. Null if any parting would be a guess.
   */
  private apart(lines: Line[]): Line[][] | null {
    const isGame = (game: Line[]) => new Set(game.map(this.whoIs)).size === game.length
    const bestIn = (game: Line[]) => game.reduce((best, it) => Math.max(best, this.scoreOf(it)), 0)
    const mayBeOne = isGame(lines)
    // Rows with no score near the best are the rest of a game, whatever parts them from it.
    const enough = mayBeOne ? Math.min(this.target, bestIn(lines) * 0.8) : 0
    const isWhole = (game: Line[]) => game.length > 1 && isGame(game) && bestIn(game) >= enough
    const marked = [
      splitBefore(lines, ({ row }) => row.afterGap),
      splitBefore(lines, ({ row }) => this.columns.cell(row, 'date') !== ''),
    ].find((games) => games.length > 1 && games.every(isWhole))
    if (marked || mayBeOne) return marked ?? [lines]
    const people = new Set(lines.map(this.whoIs)).size
    const byRepeats = splitBefore(lines, (_, game) => game.length === people)
    return byRepeats.every((game) => game.length === people && isGame(game)) ? byRepeats : null
  }

  /**
   * Four people of whom two reached the target may have played two games. It is taken for one, won in
   * its last round, only if these same people are in the habit of playing together.
   */
  private doubtDoubles(groups: Group[]): void {
    const mayBeTwo = ({ lines, winners }: Group) => (winners?.length ?? this.finishersIn(lines)) > 1
    // After an empty row, the numbers may have begun again.
    const unnumbered = groups.filter(
      ({ lines }) =>
        lines.length > 3 && (!lines[0]?.game || lines.slice(1).some(({ row }) => row.afterGap)),
    )
    const companyOf = ({ lines }: Group) => lines.map(this.whoIs).sort().join('\n')
    for (const theirs of groupBy(unnumbered, companyOf).values()) {
      const doubles = theirs.filter(mayBeTwo)
      if (theirs.length - doubles.length >= Math.max(HABIT, doubles.length)) continue
      for (const group of doubles) group.fault ??= { kind: 'whichGame' }
    }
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
    return groups.filter((it) => it.length > 0)
  }

  /** By a mark or a first place in the winner's row, or by the winner's name in any. */
  private winnersIn(game: Line[]): string[] | null {
    const { columns } = this
    const role = columns.has('winner') ? 'winner' : 'rank'
    if (game.every(({ row }) => isAbsent(columns.cell(row, role)))) return null
    const winners = game.flatMap(({ row }) => {
      const cell = columns.cell(row, role)
      const mark = role === 'rank' ? parseInt(cell) === 1 : yesOrNo(cell)
      return mark === null ? [cell] : mark ? [columns.nameIn(row)] : []
    })
    return [...new Map(winners.map((name) => [nameKey(name), name])).values()]
  }
}

export const groupsOf = (lines: Line[], columns: Columns, calendar: Calendar) =>
  new Grouper(lines, columns, calendar).groups()
