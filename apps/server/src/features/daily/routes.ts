import { refusal } from '@tenk/protocol'
import { Solving, type Router } from '../../http/router.ts'
import type { Players } from '../players/players.ts'
import type { Services } from '../services.ts'
import type { Daily } from './daily.ts'

interface Needs extends Pick<Services, 'limits'> {
  players: Players
  daily: Daily
}

const notYet = () => refusal('wrong_phase', "Play this day's game to its end first.")

export function dailyRoutes(route: Router, { limits, players, daily }: Needs): void {
  const results = route.limitedTo(limits.dailyResultsPerAddress)

  route.limitedTo(limits.dailyGamesPerAddress)('POST /api/daily', async ({ token, body }) => {
    const code = await daily.start(await players.of(token), body)
    return typeof code === 'string' ? { code } : code
  })
  route('GET /api/daily/:date', async ({ token, params }) =>
    daily.view(await players.of(token), params.date),
  )
  results('GET /api/daily/:date/perfect', async ({ token, params }) => {
    const found = await daily.perfectTurns(await players.of(token), params.date)
    if (!found) return notYet()
    if (found === 'queue_full') return refusal('rate_limited')
    return 'turns' in found ? found : new Solving(found.progress)
  })
  results('GET /api/daily/:date/all', async ({ token, params }) => {
    const player = token === undefined ? undefined : await players.of(token)
    return (await daily.everyone(player, params.date)) ?? notYet()
  })
  results('GET /api/daily/:date/week', async ({ token, params, query }) =>
    daily.week({ playerId: (await players.of(token)).id, person: query.person }, params.date),
  )
  results('GET /api/daily/:date/clubs', async ({ token, params }) =>
    daily.clubResults(await players.of(token), params.date),
  )
}
