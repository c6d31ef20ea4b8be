import { locale } from '../i18n/index.ts'

const HOURS_A_DAY = 24
/** Within this time, the day of the week is enough. */
const RECENT_MS = 6 * HOURS_A_DAY * 3_600_000

const amount = (n: number, unit: 'hour' | 'day' | 'week' | 'month') =>
  n.toLocaleString(locale.language, { style: 'unit', unit, unitDisplay: 'long' })

/** The time that a turn is given, exactly. */
export const allowance = (hours: number) =>
  hours > HOURS_A_DAY && hours % HOURS_A_DAY === 0
    ? amount(hours / HOURS_A_DAY, 'day')
    : amount(hours, 'hour')

/** How long a game may take, roughly. */
export function span(days: number): string {
  if (days < 21) return amount(Math.max(1, Math.round(days)), 'day')
  return days < 90 ? amount(Math.round(days / 7), 'week') : amount(Math.round(days / 30), 'month')
}

/** When something was said, by the reader's own clock, and with no more of the date than is needed. */
export function timeSaid(iso: string): string {
  const at = new Date(iso)
  const isToday = at.toDateString() === new Date().toDateString()
  const isRecent = Date.now() - at.getTime() < RECENT_MS
  const day: Intl.DateTimeFormatOptions = isRecent
    ? { weekday: 'short' }
    : { day: 'numeric', month: 'short' }
  // The browser's own tag knows whether its country counts to 12 or to 24.
  const tag = navigator.languages.find((each) => each.startsWith(locale.language))
  const time = { hour: 'numeric', minute: '2-digit' } as const
  return at.toLocaleString(tag ?? locale.language, { ...time, ...(!isToday && day) })
}
