import type { Migration } from 'kysely'
import { up as tables } from './0001-tables.ts'
import { up as visits } from './0002-visits-and-starts.ts'
import { up as results } from './0003-results-and-jobs.ts'
import { up as players } from './0004-players.ts'
import { up as clubs } from './0005-clubs.ts'
import { up as nights } from './0006-nights.ts'
import { up as alerts } from './0007-alerts.ts'
import { up as daily } from './0008-daily.ts'
import { up as runningTime } from './0009-running-time.ts'
import { up as oneId } from './0010-one-id.ts'
import { up as clubGames } from './0011-club-games.ts'
import { up as nightAbsence } from './0012-night-absence.ts'
import { up as people } from './0013-people.ts'
import { up as skill } from './0014-skill.ts'
import { up as pairing } from './0015-pairing.ts'
import { up as oldScores } from './0017-old-scores.ts'
import { up as realDiceNights } from './0018-real-dice-nights.ts'
import { up as pads } from './0019-pads.ts'
import { up as totals } from './0020-totals.ts'

/** Run in the order of their names. Add to the end; never change one that has been released. */
export const MIGRATIONS: Record<string, Migration> = {
  '0001-tables': { up: tables },
  '0002-visits-and-starts': { up: visits },
  '0003-results-and-jobs': { up: results },
  '0004-players': { up: players },
  '0005-clubs': { up: clubs },
  '0006-nights': { up: nights },
  '0007-alerts': { up: alerts },
  '0008-daily': { up: daily },
  '0009-running-time': { up: runningTime },
  '0010-one-id': { up: oneId },
  '0011-club-games': { up: clubGames },
  '0012-night-absence': { up: nightAbsence },
  '0013-people': { up: people },
  '0014-skill': { up: skill },
  '0015-pairing': { up: pairing },
  '0017-old-scores': { up: oldScores },
  '0018-real-dice-nights': { up: realDiceNights },
  '0019-pads': { up: pads },
  '0020-totals': { up: totals },
}
