import { locale } from '../../i18n/index.ts'
import { dayOf } from '../../ui/dates.ts'

/** A time without a zone is read as the reader's own, so the day stays the same everywhere. */
const noonOf = (date: string) => `${date}T12:00`

export const nameOfDate = (date: string, month?: 'short') => dayOf(noonOf(date), month)

export const weekdayOf = (date: string) =>
  new Date(noonOf(date)).toLocaleDateString(locale.language, { weekday: 'short' })
