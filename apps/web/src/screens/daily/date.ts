import { dayOf } from '../../ui/dates.ts'

/** A time without a zone is read as the reader's own, so the day stays the same everywhere. */
export const nameOfDate = (date: string, month?: 'short') => dayOf(`${date}T12:00`, month)
