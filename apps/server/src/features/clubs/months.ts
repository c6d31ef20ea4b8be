import { LRUCache } from 'lru-cache'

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

/** `YYYY-MM`. */
export const monthOf = (time: number, timeZone: string) => localTime(time, timeZone).slice(0, 7)
