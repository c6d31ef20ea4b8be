import { scoreToBeat, seatName, type Game, type PadLine, type RuleSet } from '@tenk/rules'
import { locale, t } from '../../i18n/index.ts'
import { padWords } from './words/index.ts'
import { shownNames } from '../../ui/shown-name.ts'
import { scoreOfGame, type PadGame } from './pad-game.ts'

export type NameOf = (player: number) => string

/** A name as a field shows it. One that was left empty is stored in English, and so stays empty. */
export const typedName = (name: string, player: number) =>
  name === seatName('', player + 1) ? '' : name

/** A line that is a turn, and not someone coming or going. */
export const isTurn = ({ entry }: PadLine) => 'player' in entry && entry.type !== 'quit'

export const playerOf = ({ entry, before }: PadLine) =>
  'player' in entry ? entry.player : before.scores.length

/** Which of its player's turns the line at `at` is, from 1. */
export function turnNumber(lines: PadLine[], at: number): number {
  const own = lines.slice(0, at + 1).filter(isTurn)
  const players = own.map(playerOf)
  return players.filter((player) => player === players.at(-1)).length
}

/** What a turn brought, in a word or a number. */
export function resultOf({ fault, bust, winningThrow, points }: PadLine): string {
  const { num } = locale.format
  const penalty = points < 0 ? ` −${num(-points)}` : ''
  if (fault) return padWords.faults[fault] + penalty
  if (winningThrow) return t.rules.summary.fiveOfAKindWins
  return bust ? padWords.bustWord + penalty : num(points)
}

export function newsOf(rules: RuleSet, line: PadLine, nameOf: NameOf): string {
  const { entry, points, bust, before, after } = line
  const name = nameOf(playerOf(line))
  if (entry.type === 'end') return padWords.ended
  if (entry.type === 'join') return t.told.joined(name)
  if (entry.type === 'quit') return t.told.quit(name)
  if (line.winningThrow) return t.moment.fiveOfAKind
  if (bust) return t.told.bust(name, 0) + (points < 0 ? ` (${t.house.penalty.news(-points)})` : '')
  const closes = after.closer !== before.closer && !after.over
  const news = points > 0 ? t.told.banked(name, points) : t.told.stopped(name)
  return closes ? `${news}. ${goalOf(rules, after)}` : news
}

export function goalOf(rules: RuleSet, game: Game): string {
  const toBeat = scoreToBeat(game, game.out)
  if (toBeat !== null) return t.table.toBeat(toBeat)
  return rules.exactFinish ? t.house.exact.goal(rules.target) : t.table.firstTo(rules.target)
}

/** Who played a game on the pad, and when and how it ended. */
export function describeGame(kept: PadGame) {
  const { over, winner, scores } = scoreOfGame(kept).game
  const names = shownNames(kept.names.slice(0, scores.length)).map(({ name }) => name)
  const result = winner === null ? t.over.noWinner : t.moment.win(names[winner] ?? '')
  const date = new Date(kept.playedAt).toLocaleDateString(locale.language, { dateStyle: 'medium' })
  const { club, night, apart } = kept
  const about = [
    date,
    over ? result : padWords.earlier.unfinished,
    night ? padWords.night.place(night.round, night.number) : club?.name,
    apart && padWords.saving.onlyHere,
  ]
  return { who: locale.format.list(names), about: about.filter(Boolean).join(' · ') }
}
