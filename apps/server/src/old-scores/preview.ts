// Judges what a file's rows say, and gives its games and its problems.
import {
  FIRST_DATE,
  leaderOf,
  MAX_FILE_GAMES,
  MAX_FILE_NAMES,
  MAX_SPELLING,
  type DateOrder,
  type ImportPreview,
  type ImportProblem,
  type OldGame,
} from '@tenk/protocol'
import { MAX_PLAYERS, nameKey } from '@tenk/rules'
import { DAY_MS } from '../lib/clock.ts'
import { Refused } from '../lib/refused.ts'
import { Calendar } from './dates.ts'
import { doubtZeros } from './doubts.ts'
import { entriesIn } from './entries.ts'
import { scoresOf, type Entry } from './entry.ts'
import type { Fault } from './lines.ts'
import { countNumbers, type Row } from './rows.ts'
import { LEAST_WINNING_SCORE, scoreIn } from './scores.ts'
import { isWorkbook, rowsOf, SEPARATORS, sheetsOf, textOf, type Sheet } from './sheets.ts'
import { tablesIn, type Table } from './tables.ts'
import { tooHighAmong } from './totals.ts'
import { isAbsent, isTotal } from './words.ts'

export interface Reading {
  /** No game can be later. */
  today: string
  dates?: DateOrder | undefined
}

const MESSAGES: Record<Fault['kind'], (name: string, value: string) => string> = {
  badDate: (_, value) => `“${value}” is no date from ${FIRST_DATE} until today.`,
  dayOrMonth: (_, value) =>
    `Does the day or the month come first in “${value}”? Say so with dates=dmy or dates=mdy.`,
  noYear: (_, value) => `The date “${value}” has no year.`,
  badScore: (name, value) => `${name}’s score is “${value}”, which is no whole number.`,
  noScores: () => 'These numbers are too small for scores. Are they places?',
  strayNumber: (_, value) => `The number “${value}” stands under no player’s name.`,
  badName: (name) => `The name “${name}” is missing, too long or damaged.`,
  twice: (name) => `${name} is in this game twice.`,
  tooFew: () => 'A game needs at least two players.',
  tooMany: () => `A game has at most ${MAX_PLAYERS} players.`,
  tie: () => 'This game is a tie, and needs one winner.',
  noWinner: () => 'This game names no winner, and its scores show none.',
  strangeWinner: (name) => `The winner, ${name}, is not one of this game’s players.`,
  whichGame: () =>
    'It is not clear which of these rows make one game. Give each game its number, in a column “Game”.',
  whichWay: () =>
    'It is not clear whether the players run across or down. In the corner, write “Game” if they run across, or “Player” if down.',
  maybeTotal: () => 'This may be worked out from other rows. Is it a game or a total?',
  notFinal: () => 'These rows look like turns or running totals. A game needs its final scores.',
  unfinished: (_, value) => `This game may not have been finished: its row says “${value}”.`,
  strayName: (name) =>
    `“${name}” stands under no heading. Head its column “Winner”, “Opponent” or “Notes”.`,
  maybeAbsent: (name) => `${name} has 0. If that means “did not play”, leave such cells empty.`,
  unusedColumn: (name) =>
    `The column “${name}” does not look like a player’s scores, and was left out.`,
  unusedSheet: (name) => `No games were found on the sheet “${name}”.`,
  swappedDates: () =>
    'The spreadsheet had swapped day and month in some dates. They were swapped back.',
  onlyYears: () =>
    'The dates have no day, so each game stands under the first of its month or year.',
}

/** So many rows show how a text is laid out. */
const SAMPLE_ROWS = 200

const cut = (text: string) => text.slice(0, MAX_SPELLING)

function problemOf({ kind, name, value }: Fault, at: Partial<ImportProblem> = {}): ImportProblem {
  const about = { name: name && cut(name), value: value && cut(value) }
  return {
    row: null,
    message: MESSAGES[kind](about.name ?? '', about.value ?? ''),
    kind,
    ...about,
    ...at,
  }
}

function dateOf({ date, year }: Entry, calendar: Calendar): string | null | Fault {
  if (date === '') return null
  const [only, other] = calendar.settle(date, year)
  if (other) return { kind: 'dayOrMonth', value: date }
  return only ?? { kind: !year && calendar.lacksYear(date) ? 'noYear' : 'badDate', value: date }
}

function faultInPlayers({ players, doubt }: Entry): Fault | undefined {
  if (players.length > MAX_PLAYERS) return { kind: 'tooMany' }
  const keys = players.map(({ name }) => nameKey(name))
  for (const [at, { name, score }] of players.entries()) {
    if (name === '' || name.length > MAX_SPELLING || name.includes('\ufffd'))
      return { kind: 'badName', name }
    if (keys.indexOf(nameKey(name)) < at) return { kind: 'twice', name }
    const isUnknown = isAbsent(score) || score === '?'
    if (!isUnknown && scoreIn(score) === null) return { kind: 'badScore', name, value: score }
  }
  return doubt ?? (players.length < 2 ? { kind: 'tooFew' } : undefined)
}

function winnerOf({ winners }: Entry, players: OldGame['players']): number | Fault {
  const scores = players.flatMap(({ score }) => score ?? [])
  if (scores.length > 0 && scores.every((it) => it >= 0 && it < LEAST_WINNING_SCORE))
    return { kind: 'noScores' }
  if (!winners)
    return leaderOf(players) ?? { kind: scores.length < players.length ? 'noWinner' : 'tie' }
  const [name, another] = winners
  if (name === undefined || another) return { kind: another ? 'tie' : 'noWinner' }
  const at = players.findIndex((it) => nameKey(it.name) === nameKey(name))
  return at >= 0 ? at : { kind: 'strangeWinner', name }
}

function judge(entry: Entry, calendar: Calendar): { game: OldGame; fault: Fault | undefined } {
  const players = entry.players
    .slice(0, MAX_PLAYERS)
    .map(({ name, score }) => ({ name: cut(name) || '?', score: scoreIn(score) }))
  const [date, winner] = [dateOf(entry, calendar), winnerOf(entry, players)]
  const faultIn = (read: typeof date | number) =>
    typeof read === 'object' ? (read ?? undefined) : undefined
  return {
    game: {
      date: typeof date === 'string' ? date : null,
      players,
      winner: typeof winner === 'number' ? winner : null,
      ...(entry.leftOut && { leftOut: true }),
    },
    fault: entry.fault ?? faultIn(date) ?? faultInPlayers(entry) ?? faultIn(winner),
  }
}

function remarksOn({ columns }: Table): Fault[] {
  const remarks = columns.all('unused').map(({ name }): Fault => ({ kind: 'unusedColumn', name }))
  if (columns.has('year', 'month') && !columns.has('date', 'day'))
    remarks.push({ kind: 'onlyYears' })
  return remarks
}

/** For a row of numbers above the first header. */
function strayOf({ number, cells }: Row): Entry {
  const value = cells.findLast((it) => scoreIn(it) !== null)
  const nothing = { date: '', hasOwnDay: false, year: undefined, players: [], winners: null }
  return {
    row: number,
    ...nothing,
    leftOut: false,
    unheaded: [],
    fault: { kind: 'strayNumber', value },
  }
}

/** A title's year is that of the dates under it only until they start again from January. */
function endYears(entries: Entry[], calendar: Calendar): void {
  let latest = { year: '', time: 0, isOver: false }
  for (const entry of entries) {
    const { date, year } = entry
    if (!year || !calendar.lacksYear(date)) continue
    if (year !== latest.year) latest = { year, time: 0, isOver: false }
    const [only, other] = calendar.settle(date, year)
    const time = only && !other ? Date.parse(only) : latest.time
    latest = { year, time, isOver: latest.isOver || time < latest.time - 240 * DAY_MS }
    if (latest.isOver) entry.year = undefined
  }
}

/** Standings beside or below the games look like one more game, but for their size. */
function doubtTotals(entries: Entry[]): void {
  const doubtful = entries.filter(({ hasOwnDay }) => !hasOwnDay)
  if (doubtful.length === 0) return
  const isTooHigh = tooHighAmong(entries.map(scoresOf))
  for (const entry of doubtful)
    if (isTooHigh(scoresOf(entry))) entry.fault ??= { kind: 'maybeTotal' }
}

function readSheet(sheet: Sheet, calendar: Calendar): { entries: Entry[]; remarks: Fault[] } {
  const { above, tables } = tablesIn(sheet, calendar)
  const byTable = tables.map((table) => entriesIn(table, calendar))
  doubtZeros(byTable.filter((_, at) => tables[at]?.columns.has('scoresOf', 'scoresInGame')))
  const entries = byTable.flat()
  if (entries.length === 0) {
    const isEmpty = above.length + tables.length === 0
    return { entries, remarks: isEmpty ? [] : [{ kind: 'unusedSheet', name: sheet.name }] }
  }
  const remarks = tables.flatMap(remarksOn)
  const meant = calendar.unswapped(entries.map(({ date }) => date))
  if (meant) {
    for (const [at, entry] of entries.entries()) entry.date = meant[at] ?? ''
    remarks.push({ kind: 'swappedDates' })
  }
  const strays = above.filter((row) => countNumbers(row) > 1 && !row.cells.some(isTotal))
  return { entries: [...strays.map(strayOf), ...entries], remarks }
}

function findGames(sheets: Sheet[], { today, dates }: Reading): ImportPreview {
  const calendar = new Calendar(today, dates)
  const read = sheets.map((sheet) => ({ name: cut(sheet.name), ...readSheet(sheet, calendar) }))
  const used = read.filter(({ entries }) => entries.length > 0)
  const all = used.flatMap(({ entries }) => entries)
  if (all.length > MAX_FILE_GAMES)
    throw new Refused('too_large', 'This file has more than 20,000 games.')
  for (const { date, year } of all) calendar.learnFrom(date, year)
  for (const { entries } of used) endYears(entries, calendar)
  doubtTotals(all)

  const remarks = new Map(
    read.flatMap((it) => it.remarks).map((it) => [`${it.kind} ${it.name}`, it]),
  )
  const preview: ImportPreview = { games: [], problems: [], dates: calendar.order }
  for (const { name, entries } of used) {
    for (const entry of entries) {
      const where = { row: entry.row, ...(used.length > 1 && { sheet: name }) }
      const { game, fault } = judge(entry, calendar)
      if (fault) preview.problems.push(problemOf(fault, { ...where, game }))
      else preview.games.push({ ...where, ...game })
    }
  }
  if (used.length > 0)
    preview.problems.push(
      ...[...remarks.values()].slice(0, MAX_FILE_NAMES).map((it) => problemOf(it)),
    )
  return preview
}

/** Commas and semicolons stand inside names, dates and numbers too, so the cells are those in which games are found. */
function sheetOf(text: string, reading: Reading): Sheet {
  const tried = SEPARATORS.map((separator) => {
    const rows = rowsOf(text, separator, SAMPLE_ROWS)
    const { games, problems } = findGames([{ name: '', rows }], reading)
    const entries = [...games, ...problems.flatMap(({ game }) => game ?? [])]
    const players = entries.flatMap((it) => it.players)
    return {
      separator,
      gamesToARow: entries.length / rows.length,
      found: games.length * MAX_PLAYERS + players.length + Math.sign(problems.length),
    }
  })
  const best = tried.reduce((best, next) => (next.found > best.found ? next : best))
  const rows = rowsOf(text, best.separator)
  // A file with too many games is refused for its first rows, without the rest being read.
  const enough = (MAX_FILE_GAMES * 1.05) / best.gamesToARow
  if (rows.length > enough) findGames([{ name: '', rows: rows.slice(0, enough) }], reading)
  return { name: '', rows }
}

/** Throws a `Refused` that names the cause, for a file in which nothing can be understood. */
export async function previewOf(bytes: Buffer, reading: Reading): Promise<ImportPreview> {
  if (bytes.length === 0) throw new Refused('bad_request', 'This file is empty.')
  const sheets = isWorkbook(bytes) ? await sheetsOf(bytes) : [sheetOf(textOf(bytes), reading)]
  const preview = findGames(sheets, reading)
  if (preview.games.length + preview.problems.length === 0) {
    throw new Refused(
      'bad_request',
      'No games were found. The file needs a row that names the players, above their scores.',
    )
  }
  const names = new Set(preview.games.flatMap(({ players }) => players.map(({ name }) => name)))
  if (names.size > MAX_FILE_NAMES)
    throw new Refused('too_large', `This file has more than ${MAX_FILE_NAMES} names.`)
  return preview
}
