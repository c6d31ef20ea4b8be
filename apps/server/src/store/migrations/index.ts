import type { Migration } from 'kysely'
import * as tables from './0001-tables.ts'
import * as visits from './0002-visits-and-starts.ts'
import * as results from './0003-results-and-jobs.ts'
import * as players from './0004-players.ts'
import * as clubs from './0005-clubs.ts'
import * as nights from './0006-nights.ts'
import * as alerts from './0007-alerts.ts'
import * as daily from './0008-daily.ts'

/** Run in the order of their names. Add to the end; never change one that has been released. */
export const MIGRATIONS: Record<string, Migration> = {
  '0001-tables': tables,
  '0002-visits-and-starts': visits,
  '0003-results-and-jobs': results,
  '0004-players': players,
  '0005-clubs': clubs,
  '0006-nights': nights,
  '0007-alerts': alerts,
  '0008-daily': daily,
}
