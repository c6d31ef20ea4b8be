// Says what each column of a table holds, by its heading and by what stands under it.
import { yearIn, type Calendar } from './dates.ts'
import { LEAST_WINNING_SCORE, looksLikeNumber, looksThrown, scoreIn } from './scores.ts'
import { isRunningTotal, isWorkedOut } from './totals.ts'
import {
  headingOf,
  isAbsent,
  isTotal,
  isUnits,
  isWord,
  mentionsTotal,
  nameInHeading,
  namesIn,
  plain,
  type Heading,
} from './words.ts'

/** `scoresOf` is a player's own column. An `unused` one has a heading that we do not know, and no scores. */
export interface Column {
  at: number
  role: Heading | 'scoresOf' | 'unused' | 'unheaded'
  name: string
}

type Role = Column['role']

export const MOST_COLUMNS = 256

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
  if (areDates) return 'date'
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
    if (!players.some(isTotalOf) && !isWorkedOut(scoresOf(column), players.map(scoresOf)))
      players.push(column)
  }
  return own.filter((it) => !players.includes(it))
}

export function columnsOf(header: string[], rows: string[][], calendar: Calendar): Column[] {
  const data = rows.filter(
    (cells) =>
      cells.filter(Boolean).length > 1 && !isUnits(cells) && !isTotal(cells.find(Boolean) ?? ''),
  )
  const widest = rows.reduce((width, cells) => Math.max(width, cells.length), header.length)
  const valuesAt = (at: number) =>
    data.map((cells) => cells[at] ?? '').filter((it) => !isAbsent(it) && it !== '?')
  const columns = Array.from({ length: Math.min(MOST_COLUMNS, widest) }, (_, at) => {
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
  if (hasNames && has('score')) give('unused', all('scoresOf'))
  // Beside a column of names, the one column of numbers is the score, whatever it is called.
  else if (hasNames && all('scoresOf').length < 2)
    give('score', all('scoresOf', 'total').slice(0, 1))
  else give('unused', notPlayers(all('scoresOf'), data))

  // A number that differs on each player's row is the row's, not the game's.
  const numbersRows = ({ at }: Column) =>
    valuesAt(at).length === data.length && countUp(valuesAt(at))
  if (all('player').length === 1 && !has('scoresOf') && has('date'))
    give('other', all('game').filter(numbersRows))
  return columns
}
