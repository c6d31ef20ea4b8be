import { LRUCache } from 'lru-cache'

/** Making one takes far longer than using it. */
const formats = new LRUCache<string, Intl.DateTimeFormat>({ max: 64 })

function formatIn(timeZone: string): Intl.DateTimeFormat {
  // Swedish writes dates as ISO 8601 does, but with a space, which spreadsheets read as a date.
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' })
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

/** `YYYY-MM-DD HH:MM`. A zone that this version of Node does not know counts as UTC. */
export const localTime = (time: number, timeZone: string) =>
  formatIn(isTimeZone(timeZone) ? timeZone : 'UTC').format(time)

/** `YYYY-MM`. */
export const monthOf = (time: number, timeZone: string) => localTime(time, timeZone).slice(0, 7)
