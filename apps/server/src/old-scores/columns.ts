// Says what each column of a table holds, by its heading and by what stands under it.
import { MAX_PLAYERS } from '@tenk/rules'
import { yearIn, type Calendar } from './dates.ts'
import { MOST_COLUMNS, type Row } from './rows.ts'
import { LEAST_WINNING_SCORE, looksLikeNumber, looksThrown, scoreIn } from './scores.ts'
import {
  isOfTheirSize,
  isRunningRecord,
  isRunningTotal,
  isSumOf,
  shareWorkedOut,
  targetOf,
  type Scores,
} from './totals.ts'
import {
  headingOf,
  isAbsent,
  isNumbered,
  isOneWord,
  isRecord,
  isTotal,
  isUnits,
  isWord,
  mentionsTotal,
  nameInHeading,
  namesIn,
  plain,
  type Heading,
} from './words.ts'

/**
 * `scoresOf` is a player's own column, and `scoresInGame` a game's. An `unused` one has a heading that we
 * do not know, and no scores.
 */
export type Role = Heading | 'scoresOf' | 'scoresInGame' | 'unused' | 'unheaded'

export interface Column {
  at: number
  role: Role
  name: string
  /** Of "Guest's score": the column that says in each row who that is. */
  namesAt?: number
}

/** Finds a row's cells by what they hold. */
export class Columns {
  private readonly byRoles = new Map<string, Column[]>()

  constructor(private readonly columns: Column[]) {}

  /** From left to right. */
  all(...roles: Role[]): Column[] {
    const key = roles.join()
    const found = this.byRoles.get(key) ?? this.columns.filter(({ role }) => roles.includes(role))
    this.byRoles.set(key, found)
    return found
  }

  has(...roles: Role[]): boolean {
    return this.all(...roles).length > 0
  }

  roleAt(at: number): Role | undefined {
    return this.columns[at]?.role
  }

  cell({ cells }: Row, role: Role): string {
    return cells[this.all(role)[0]?.at ?? -1] ?? ''
  }

  cells({ cells }: Row, ...roles: Role[]): string[] {
    return this.all(...roles).map(({ at }) => cells[at] ?? '')
  }

  /** Where each player has a row. */
  nameIn(row: Row): string {
    return this.cell(row, 'member') || this.cell(row, 'player')
  }

  scoresIn(row: Row): Scores {
    return this.cells(row, 'scoresOf', 'scoresInGame', 'score').map(scoreIn)
  }
}

const most = (values: string[], test: (value: string) => boolean) =>
  values.filter(test).length * 2 > values.length

const isHighScore = (cell: string) => looksThrown(cell) && (scoreIn(cell) ?? 0) >= 100
const areScores = (values: string[]) => most(values, looksThrown) && values.some(isHighScore)
const areYears = (values: string[]) => most(values, (it) => yearIn(it) === it)
const countUp = (values: string[]) => values.every((it, at) => it === `${Number(values[0]) + at}`)

function roleUnder(heading: Heading, values: string[], areDates: boolean): Role {
  if (heading === 'score' || heading === 'total' || heading === 'figure' || heading === 'date')
    return heading
  if (heading === 'year' && areYears(values)) return heading
  if (heading === 'game' && values.every((it) => Number(it) < 1000)) return heading
  // Dia, Win and N are people too.
  if (areScores(values)) return 'scoresOf'
  if (areDates && ['day', 'time', 'game', 'player'].includes(heading)) return 'date'
  const areNumbers = most(values, looksLikeNumber)
  if (heading === 'day' || heading === 'rank') return areNumbers ? heading : 'other'
  if (heading === 'players' && areNumbers) return 'other'
  if (heading === 'player' && areNumbers) return 'scoresOf'
  if (heading === 'player' && most(values, (it) => namesIn(it).length > 1)) return 'players'
  return heading
}

function roleOf(at: number, heading: string, values: string[], calendar: Calendar): Role {
  const isDay = (cell: string) => calendar.isDate(cell) || calendar.lacksYear(cell)
  const dates = values.filter((it) => scoreIn(it) === null && isDay(it))
  const areDates = dates.length * 2 > values.filter((it) => !mentionsTotal(it)).length
  const known = headingOf(heading)
  if (known) return roleUnder(known, values, areDates)
  if (areDates || (at === 0 && !heading && dates.length > 0 && !values.some(looksThrown)))
    return 'date'
  if (at === 0 && values.length > 1 && !values.some(looksThrown)) {
    if (values.every((it) => yearIn(it) === it)) return 'year'
    if (values.every((it) => it.startsWith('4') && calendar.isDate(it))) return 'date'
  }
  const isCounter = values.length > 0 && countUp(values) && Number(values[0]) < 1000
  if (!isWord(heading)) return isCounter && !values.every(looksThrown) ? 'other' : 'unheaded'
  if (isCounter && at === 0 && values.length > 1) return 'other'
  const hasScores = values.filter(looksLikeNumber).length * 3 >= values.length
  return hasScores || values.some(isHighScore) ? 'scoresOf' : 'unused'
}

/** The columns that seemed to be players', but count something else or are worked out from the others. */
function notPlayers(own: Column[], rows: string[][]): Column[] {
  const scores = new Map(own.map((it) => [it, rows.map((cells) => scoreIn(cells[it.at] ?? ''))]))
  const scoresOf = (column: Column) => scores.get(column) ?? []
  const isTally = (column: Column) =>
    scoresOf(column).some(Boolean) &&
    scoresOf(column).every((it) => Math.abs(it ?? 0) < LEAST_WINNING_SCORE)
  const large = own.filter((it) => !isTally(it))
  const players: Column[] = []
  for (const column of large.length > 1 ? large : own) {
    const isTotalOf = (player: Column) =>
      isRunningTotal(scoresOf(column), scoresOf(player)) ||
      (mentionsTotal(column.name) && plain(column.name).includes(plain(player.name)))
    const isWorkedOut =
      new Set(scoresOf(column).filter((it) => it !== null)).size > 1 &&
      shareWorkedOut(scoresOf(column), players.map(scoresOf)) === 1
    if (!players.some(isTotalOf) && !isWorkedOut) players.push(column)
  }
  return own.filter((it) => !players.includes(it))
}

/**
 * Media and Best are people too, so a heading alone makes no total. One whose numbers are neither worked
 * out nor like a player's becomes `unused`, of which the preview tells.
 */
function rolesOfFigures(figures: Column[], players: Column[], rows: string[][]): [Column, Role][] {
  const cellsOf = ({ at }: Column) => rows.map((cells) => cells[at] ?? '')
  const valuesOf = (column: Column) => cellsOf(column).filter((it) => !isAbsent(it) && it !== '?')
  const areThrown = players.every(
    (it) => valuesOf(it).length === 0 || most(valuesOf(it), looksThrown),
  )
  const open = figures.filter((it) => {
    const values = valuesOf(it)
    const isAlone = figures.every((other) => other === it || other.name !== it.name)
    const isLarge = values.some((cell) => (scoreIn(cell) ?? 0) > 100)
    return isOneWord(it.name) && isAlone && isLarge && (!areThrown || areScores(values))
  })
  const scores = new Map([...players, ...open].map((it) => [it, cellsOf(it).map(scoreIn)]))
  const scoresOf = (column: Column) => scores.get(column) ?? []
  const people = players.map(scoresOf)
  return open.flatMap((column): [Column, Role][] => {
    const own = scoresOf(column)
    // Beside their sum, either of two players would pass for the difference between it and the other.
    const isSum = (it: Scores) =>
      isSumOf(
        it,
        [...scores.values()].filter((other) => other !== it),
      )
    const others = [...scores.values()].filter((it) => it !== own && !isSum(it))
    const isTarget = column.role === 'figure' && own.every((it) => (it ?? 0) % 1000 === 0)
    // A formula may still cover only those who played when it was written.
    const firsts = people.slice(0, MAX_PLAYERS).map((_, at) => people.slice(0, at))
    const isWorkedOut =
      [people, others, ...firsts].some((it) => shareWorkedOut(own, it) > 0.5) ||
      people.some((it) => isRunningTotal(own, it)) ||
      isRunningRecord(own, people)
    if (isTarget || isWorkedOut) return []
    const mayBeSmall = column.role === 'total' && !isRecord(column.name)
    if (!isOfTheirSize(own, people, mayBeSmall)) return [[column, 'unused']]
    people.push(own)
    return [[column, 'scoresOf']]
  })
}

/** Where each player has a row with several numbers, the columns of final scores. None where that is not so. */
function gamesBeside(columns: Column[], header: string[], rows: string[][]): Column[] {
  const all = (...roles: Role[]) => columns.filter(({ role }) => roles.includes(role))
  const cellsOf = (column?: Column) => rows.map((cells) => cells[column?.at ?? -1] ?? '')
  const scoresOf = (column: Column) => cellsOf(column).map(scoreIn)
  const numbered = all('score', 'scoresOf', 'game').filter(({ at }) => isNumbered(header[at] ?? ''))
  if (all('losers').length > 0) return []
  if (numbered.length > 1 && all('score').every((it) => numbered.includes(it))) return numbered

  const final = (some: Column[]) => {
    const target = targetOf(some.flatMap(scoresOf))
    return some.filter((it) => scoresOf(it).some((score) => (score ?? 0) >= target))
  }
  if (all('score').length > 1) {
    const own = final(all('score')).filter(({ at }) => !mentionsTotal(header[at] ?? ''))
    return own.slice(0, 1)
  }
  // The names may also be of whoever began or hosted, but then they are not the rows of one day.
  const [names, days] = [cellsOf(all('player')[0]), cellsOf(all('date', 'game')[0])]
  const sameDay = names.filter(
    (name, at) => at > 0 && name !== names[at - 1] && [days[at - 1], ''].includes(days[at]),
  )
  const headings = new Set(all('scoresOf').map(({ name }) => plain(name)))
  const arePlayers =
    all('score').length === 0 &&
    headings.size > 1 &&
    days.some(Boolean) &&
    sameDay.length * 2 >= names.length &&
    names.every((name) => name && !headings.has(plain(name)) && !isNumbered(name))
  return arePlayers ? final(all('scoresOf')) : []
}

export function columnsOf(header: string[], rows: string[][], calendar: Calendar): Columns {
  const data = rows.filter(
    (cells) =>
      cells.filter(Boolean).length > 1 && !isUnits(cells) && !isTotal(cells.find(Boolean) ?? ''),
  )
  const widest = rows.reduce((width, cells) => Math.max(width, cells.length), header.length)
  const valuesAt = (at: number) =>
    data.map((cells) => cells[at] ?? '').filter((it) => !isAbsent(it) && it !== '?')
  const columns: Column[] = Array.from({ length: Math.min(MOST_COLUMNS, widest) }, (_, at) => {
    const heading = header[at] ?? ''
    return { at, role: roleOf(at, heading, valuesAt(at), calendar), name: nameInHeading(heading) }
  })
  const all = (...roles: Role[]) => columns.filter(({ role }) => roles.includes(role))
  const has = (...roles: Role[]) => all(...roles).length > 0
  const give = (role: Role, some: Column[]) => some.forEach((column) => (column.role = role))

  // "Tom & Ann" beside one score are a team.
  const teams = all('players').filter(({ name }) => headingOf(name) === 'player')
  const hasOneScore = all('score').some(({ at }) =>
    most(valuesAt(at), (it) => scoreIn(it) !== null),
  )
  if (hasOneScore) give('player', teams)

  const hasNames = has('player', 'member')
  const games = all('player').length === 1 ? gamesBeside(columns, header, data) : []
  if (games.length > 0) {
    give('unused', all('scoresOf', 'score'))
    give(games.length > 1 ? 'scoresInGame' : 'score', games)
  } else if (hasNames && has('score')) give('unused', all('scoresOf'))
  // Beside a column of names, the one column of numbers is the score, whatever it is called.
  else if (hasNames && all('scoresOf').length < 2)
    give('score', all('scoresOf', 'total').slice(0, 1))
  else {
    give('unused', notPlayers(all('scoresOf'), data))
    const figures = has('players', 'losers') ? [] : all('total', 'figure')
    for (const [column, role] of rolesOfFigures(figures, all('scoresOf'), data)) column.role = role
  }

  for (const scores of all('scoresOf')) {
    const names = all('unused', 'unheaded').find(
      ({ at, name }) => name === scores.name && most(valuesAt(at), isWord),
    )
    if (!names) continue
    scores.namesAt = names.at
    names.role = 'other'
  }

  // A number that differs on each player's row is the row's, not the game's.
  const numbersRows = ({ at }: Column) =>
    valuesAt(at).length === data.length && countUp(valuesAt(at))
  if (all('player').length === 1 && !has('scoresOf') && has('date'))
    give('other', all('game').filter(numbersRows))
  return new Columns(columns)
}
