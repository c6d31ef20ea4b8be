import { most, rate } from '../../lib/rate.ts'

export const HISTORY_LIMITS = {
  // Every open home page asks each three seconds, and a club may share one address.
  homePagesPerAddress: rate(600, 40, 'second', 'The home page’s list'),
  figuresPerAddress: rate(240, 4, 'second', 'A player’s figures'),
  tablesListed: most(
    { shared: { playing: 100, waiting: 20 }, alone: { playing: 10, waiting: 10 } },
    'Tables on the home page',
  ),
  peopleInFigures: most(20, 'People in the figures'),
  gamesInTrend: most(100, 'Games in a chart'),
}
