import { setImmediate as yieldToGames } from 'node:timers/promises'
import { UNDATED_BEFORE } from '@tenk/protocol'
import { groupBy } from '../../lib/group-by.ts'
import type { GameKey } from './store/games.ts'
import type { ClubStores } from './store/index.ts'
import type { ClubAccess } from './access.ts'
import { isDatedPeriod, localTime } from './months.ts'
import { rankOf, standingsOf } from './views.ts'

/** Few enough that reading them holds up no table for long. */
const GAMES_PER_READ = 100
/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = '\ufeff'
/** What a spreadsheet takes for the start of a formula, also after spaces and in wide letters. */
const FORMULA = /^[\s\p{Cf}]*[=+\-@＝＋－＠]/u

/** Spreadsheets differ in both, by country. */
interface CsvStyle {
  separator: 'comma' | 'semicolon'
  decimal: 'point' | 'comma'
}
type Cell = string | number | null

function cellOf(cell: Cell, { separator, decimal }: CsvStyle): string {
  if (typeof cell !== 'string') {
    const number = String(cell ?? '').replace('.', decimal === 'comma' ? ',' : '.')
    return separator === 'comma' && number.includes(',') ? `"${number}"` : number
  }
  // A program that splits on the other separator must find no formula after it either.
  const parts = cell.split(/(?<=[,;])/).map((part) => (FORMULA.test(part) ? `'${part}` : part))
  const text = parts.join('')
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

const lineOf = (cells: Cell[], style: CsvStyle) =>
  `${cells.map((cell) => cellOf(cell, style)).join(style.separator === 'comma' ? ',' : ';')}\r\n`

const yesOrNo = (flag: number) => (flag ? 'yes' : 'no')

/** A line for each player of each game, the newest game first. Times are the club's own. */
export async function* gamesCsv(
  stores: ClubStores,
  { club, members }: ClubAccess,
  style: CsvStyle,
) {
  const headings = 'Ended,Game,Player,Member,Score,Won,Turns,Best turn,Accuracy,Counted,Real dice'
  yield BYTE_ORDER_MARK + lineOf(headings.split(','), style)
  const names = new Map(members.map(({ id, name }) => [id, name]))
  for (let before: GameKey | undefined; ; await yieldToGames()) {
    const games = await stores.games.page(club.code, GAMES_PER_READ, before)
    before = games.at(-1)
    if (!before) return
    const lines = games.flatMap(({ game, ended_at, players, counted, real_dice }) => {
      // A bare id of digits and an e would be read as a number.
      const which = [
        ended_at < UNDATED_BEFORE ? '?' : localTime(ended_at, club.time_zone),
        `g/${game}`,
      ]
      return players.map(
        ({ name, member, score, unscored, won, turns, best_turn, choices, best_choices }) => {
          const accuracy = choices ? Number(((best_choices ?? 0) / choices).toFixed(4)) : null
          const who = [name, names.get(member ?? '') ?? null]
          const figures = [unscored ? null : score, yesOrNo(won), turns, best_turn, accuracy]
          return lineOf([...which, ...who, ...figures, yesOrNo(counted), yesOrNo(real_dice)], style)
        },
      )
    })
    yield lines.join('')
  }
}

/** The standings of all time, and then of each year and each month that had games, the latest first. */
export async function* standingsCsv(
  stores: ClubStores,
  { club, members }: ClubAccess,
  style: CsvStyle,
) {
  const headings = 'Year,Month,Place,Member,Games,Wins,Fair share,Accuracy'
  yield BYTE_ORDER_MARK + lineOf(headings.split(','), style)
  const names = new Map(members.map(({ id, name }) => [id, name]))
  const totals = groupBy(await stores.totals.inAllPeriods(club.code), ({ period }) => period)
  const dated = [...totals.keys()].filter(isDatedPeriod)
  for (const period of [
    'all',
    ...dated.sort((a, b) => a.length - b.length || b.localeCompare(a)),
  ]) {
    const standings = standingsOf(members, totals.get(period) ?? [], period)
    const [year = null, month = null] = period === 'all' ? ['all'] : period.split('-').map(Number)
    for (const line of standings.filter(({ games }) => games > 0 || period === 'all')) {
      const { member, games, wins, fairShare, accuracy } = line
      const who = [rankOf(standings, line), names.get(member) ?? null]
      yield lineOf([year, month, ...who, games, wins, fairShare, accuracy], style)
    }
  }
}
