// Reads a table's lines as entries: what each says about a game, not yet judged.
import { nameKey } from '@tenk/rules'
import { splitBefore } from '../lib/split-before.ts'
import type { Column, Columns } from './columns.ts'
import type { Calendar } from './dates.ts'
import { doubtNames } from './doubts.ts'
import { scoresOf, type Entry } from './entry.ts'
import { groupsOf, type Group } from './grouping.ts'
import { linesIn, type Line } from './lines.ts'
import type { Row } from './rows.ts'
import type { Table } from './tables.ts'
import { areRunningTotals, areTurns } from './totals.ts'
import { isAbsent, isWord, namesIn, plain, yesOrNo } from './words.ts'

type Result = Pick<Entry, 'players' | 'winners'>

const BETWEEN_SCORES = /\s*[;/:]\s*|,\s+|\s[-–]\s/

function entryOf({ row, date, year, fault }: Line, columns: Columns, result: Result): Entry {
  const counted = columns.cell(row, 'counted')
  return {
    row: row.number,
    date,
    hasOwnDay: columns.cell(row, 'date') !== '' || columns.cell(row, 'day') !== '',
    year,
    ...result,
    leftOut: counted !== '' && !yesOrNo(counted),
    unheaded: columns.cells(row, 'unheaded').filter(isWord),
    fault,
  }
}

/**
 * "Loser's score" belongs to "Loser", wherever it stands. Other scores belong to the names just before
 * them, or come in the order of the names.
 */
function scoresBeside(row: Row, columns: Columns, names: Column, nth: number): string {
  const scores = columns.all('score')
  const naming = columns.all('winner', 'losers', 'player', 'players')
  const ownerOf = (score: Column) => naming.findLast(({ at }) => at < score.at)
  const areBetween = scores.every(ownerOf) && scores.some((it) => ownerOf(it) !== naming.at(-1))
  const own =
    scores.find(({ name }) => plain(name) === plain(names.name)) ??
    (areBetween && new Set(scores.map(ownerOf)).size === scores.length
      ? scores.find((it) => ownerOf(it) === names)
      : scores[nth])
  return row.cells[own?.at ?? -1] ?? ''
}

/** A whole game in one row: a column for each player, names beside scores, or lists of both. */
function resultIn(row: Row, columns: Columns): Result {
  const winner = isAbsent(columns.cell(row, 'winner')) ? null : columns.cell(row, 'winner')
  const winners = winner ? [winner] : null
  const players = columns.all('scoresOf').flatMap(({ at, name, namesAt = -1 }) => {
    const score = row.cells[at] ?? ''
    return isAbsent(score) ? [] : [{ name: row.cells[namesAt] || name, score }]
  })
  if (columns.all('scoresOf').length > 1) return { players, winners }

  const naming = columns.all('winner', 'losers', 'player', 'players')
  const listed = naming.filter(({ role }) => role !== 'winner')
  const scored = columns.all('score').length
  const isPaired =
    scored > listed.length || (scored > 1 && naming[0]?.role === 'winner' && columns.has('losers'))
  for (const [nth, column] of (isPaired ? naming : listed).entries()) {
    const cell = row.cells[column.at] ?? ''
    const isList = column.role === 'players' || column.role === 'losers'
    const names = (isList ? namesIn(cell) : [cell]).filter((it) => !isAbsent(it))
    const written = scoresBeside(row, columns, column, nth)
    const scores = names.length > 1 ? written.split(BETWEEN_SCORES) : [written]
    const areTheirs = scores.length === names.length && (names.length > 1 || isPaired || scored > 1)
    players.push(...names.map((name, at) => ({ name, score: (areTheirs && scores[at]) || '' })))
  }
  // "Winner" beside "Losers" names one more player, where beside "Players" it repeats one.
  const isNamed = players.some(({ name }) => nameKey(name) === nameKey(winner ?? ''))
  if (winner && !isNamed && columns.has('losers')) players.unshift({ name: winner, score: '' })
  return { players, winners }
}

/** A row for each player. With a column for each game, the same rows hold several. */
function resultsIn({ lines, winners }: Group, columns: Columns): Result[] {
  const playersIn = (at = -1) =>
    lines.map(({ row }) => ({ name: columns.nameIn(row), score: row.cells[at] ?? '' }))
  if (!columns.has('scoresInGame'))
    return [{ players: playersIn(columns.all('score')[0]?.at), winners }]
  return columns
    .all('scoresInGame')
    .map(({ at }) => playersIn(at).filter(({ score }) => !isAbsent(score)))
    .filter((players) => players.length > 0)
    .map((players) => ({ players, winners: null }))
}

/** Beside a column of opponents, only if those have their own rows too. */
function hasRowForEach(lines: Line[], columns: Columns): boolean {
  const names = columns.all('player').length || columns.all('member').length
  if (names !== 1 || columns.has('players', 'scoresOf')) return false
  if (!columns.has('losers')) return true
  const keyOf = ({ date, game }: Line, name: string) => `${date}\n${game}\n${nameKey(name)}`
  const present = new Set(lines.map((line) => keyOf(line, columns.nameIn(line.row))))
  const areThere = (line: Line) =>
    namesIn(columns.cell(line.row, 'losers')).every((it) => !it || present.has(keyOf(line, it)))
  return lines.filter(areThere).length * 2 > lines.length
}

export function entriesIn(table: Table, calendar: Calendar): Entry[] {
  const { columns } = table
  const lines = linesIn(table, calendar)
  const isRowForEach = hasRowForEach(lines, columns)
  const entries = isRowForEach
    ? groupsOf(lines, columns, calendar).flatMap((group) => {
        const [first] = group.lines
        return resultsIn(group, columns).flatMap((result) =>
          first ? entryOf({ ...first, fault: group.fault }, columns, result) : [],
        )
      })
    : lines.map((line) => entryOf(line, columns, resultIn(line.row, columns)))

  const isRunning =
    columns.all('scoresOf').length > 1 &&
    areRunningTotals(lines.map(({ row }) => columns.scoresIn(row)))
  const days = splitBefore(entries, ({ date }, [first]) => date !== first?.date)
  for (const day of days.filter((it) => isRunning || areTurns(it.map(scoresOf))))
    for (const entry of day) entry.fault ??= { kind: 'notFinal' }
  if (!isRowForEach) doubtNames(entries, !columns.has('scoresOf'))
  return entries
}
