import { UNDATED_BEFORE } from '@tenk/protocol'
import { locale, t } from '../i18n/index.ts'

const MINUTE_MS = 60_000
const HOUR_MS = 60 * MINUTE_MS
const DAY_MS = 24 * HOUR_MS

/** The browser's own region decides the order of day and month. */
const region = () =>
  navigator.languages.find((tag) => tag.split('-')[0] === locale.language) ?? locale.language

/** "Sunday 20 December", with the year unless it is this one. */
export function dayOf(time: string, month: 'long' | 'short' = 'long'): string {
  const date = new Date(time)
  if (date.getTime() < UNDATED_BEFORE) return t.app.noDate
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric'
  const weekday = month === 'long' ? 'long' : undefined
  return date.toLocaleDateString(region(), { weekday, day: 'numeric', month, year })
}

/** "5 min", "20 hr" or "3 days". Less than a minute counts as one. */
export function spanOf(ms: number): string {
  const [unit, unitMs] =
    ms < HOUR_MS ? ['minute', MINUTE_MS] : ms < 2 * DAY_MS ? ['hour', HOUR_MS] : ['day', DAY_MS]
  return Math.max(1, Math.floor(ms / unitMs)).toLocaleString(region(), { style: 'unit', unit })
}

/** "Friday 8 January at 19:30". */
export const momentOf = (time: string) =>
  new Date(time).toLocaleString(region(), {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    hour: 'numeric',
    minute: '2-digit',
  })

/** On this device's own clock, as `YYYY-MM-DDTHH:MM`. */
export const localMinute = (time: Date) =>
  new Date(time.getTime() - time.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16)

/** This device's own calendar date, as `YYYY-MM-DD`. */
export const today = () => localMinute(new Date()).slice(0, 10)
