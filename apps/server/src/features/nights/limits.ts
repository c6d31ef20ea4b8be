import { most, rate } from '../../lib/rate.ts'

export const NIGHT_LIMITS = {
  // Sixty phones in one hall share an address, and each asks up to once a second.
  nightPagesPerAddress: rate(2400, 120, 'second', 'A night’s page'),
  nightsPerAddress: rate(20, 1, 'minute', 'New nights'),
  roundsPerAddress: rate(60, 6, 'minute', 'New rounds'),
  nightsPerPage: most(10, 'Earlier nights on a page'),
}
