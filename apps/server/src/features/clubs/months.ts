import { UNDATED_BEFORE } from '@tenk/protocol'
import { LRUCache } from 'lru-cache'
import { HOUR_MS, MINUTE_MS } from '../../lib/clock.ts'

const FIELDS = {
  year: 'numeric',
  month: '2-digit',
  day: '2-digit',
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
} as const

/** Making one takes far longer than using it. */
const formats = new LRUCache<string, Intl.DateTimeFormat>({ max: 64 })

function formatIn(timeZone: string): Intl.DateTimeFormat {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, ...FIELDS })
  formats.set(timeZone, format)
  return format
}

export function isTimeZone(name: string): boolean {
  try {
    formatIn(name)
    return true
  } catch {
    return false
  }
}

/**
 * `YYYY-MM-DD HH:MM`, which spreadsheets read as a date. It is put together from its parts, since
 * Node may know no language but English. A zone that Node does not know counts as UTC.
 */
export function localTime(time: number, timeZone: string): string {
  const parts = formatIn(isTimeZone(timeZone) ? timeZone : 'UTC').formatToParts(time)
  const { year, month, day, hour, minute } = Object.fromEntries(
    parts.map(({ type, value }) => [type, value]),
  )
  return `${year}-${month}-${day} ${hour}:${minute}`
}

/** `YYYY-MM-DD`, or null for a game whose date is not known. */
export const dateOf = (time: number, timeZone: string) =>
  time < UNDATED_BEFORE ? null : localTime(time, timeZone).slice(0, 10)

/** `YYYY-MM`. Games whose date is not known share a month of their own. */
export const monthOf = (time: number, timeZone: string) =>
  dateOf(time, timeZone)?.slice(0, 7) ?? '0000-00'

export const isDatedPeriod = (period: string) => /^[1-9]/.test(period)

/** The latest date that it is anywhere. */
export const latestDate = (now: number) => new Date(now + 14 * HOUR_MS).toISOString().slice(0, 10)

/** Noon of a day, which is the same day for most of a family abroad; or just now, if it is today. */
export function timeOn(date: string | null, timeZone: string, now: number): number {
  if (date === null) return 0
  const noon = Date.parse(`${date}T12:00Z`)
  const ahead = Date.parse(`${localTime(noon, timeZone).replace(' ', 'T')}Z`) - noon
  return date === dateOf(now - MINUTE_MS, timeZone) ? now - MINUTE_MS : noon - ahead
}
