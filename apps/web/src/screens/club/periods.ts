import { locale } from '../../i18n/index.ts'

const isYear = (period: string) => period.length === 4

/** The month or year so many before `period`, which is `YYYY-MM` or `YYYY`. */
export function periodBefore(period: string, count: number): string {
  const date = new Date(period)
  date.setUTCMonth(date.getUTCMonth() - count * (isYear(period) ? 12 : 1))
  return date.toISOString().slice(0, period.length)
}

export function nameOfPeriod(period: string): string {
  const month = { month: 'long', year: 'numeric', timeZone: 'UTC' } as const
  return isYear(period) ? period : new Date(period).toLocaleDateString(locale.language, month)
}
