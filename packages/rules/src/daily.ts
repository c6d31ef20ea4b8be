import { newGame, type Game } from './game.ts'
import type { RulesChoice } from './rule-set.ts'

export const DAILY_RULES = {
  preset: 'classic',
  target: 4000,
  opening: 0,
  fiveOfAKindWins: false,
} as const satisfies RulesChoice

/** A game for one, which counts its turns and throws because its dice depend on them. */
export const newDailyGame = (): Game => ({ ...newGame(1), place: { turn: 0, throw: 0 } })

const HOUR_MS = 3_600_000
/** The world's clocks run from 14 hours ahead of UTC to 12 hours behind it. */
const EARLIEST_START_HOURS = -14
const LATEST_END_HOURS = 24 + 12

/** Whether a text is a real date, as `YYYY-MM-DD`. */
export function isCalendarDate(text: string): boolean {
  const at = Date.parse(text)
  return /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(at) && new Date(at).toISOString().startsWith(text)
}

/** The moment at which a date has ended everywhere on earth. */
export const endOfDate = (date: string) => Date.parse(date) + LATEST_END_HOURS * HOUR_MS

export function isTodaySomewhere(date: string, now: number): boolean {
  const start = Date.parse(date) + EARLIEST_START_HOURS * HOUR_MS
  return isCalendarDate(date) && now >= start && now < endOfDate(date)
}
