import { parseRoomCode, refusal } from '@tenk/protocol'
import type { Router } from '../../http/router.ts'
import type { Clubs } from '../clubs/clubs.ts'
import type { Players } from '../players/players.ts'
import type { Services } from '../services.ts'
import type { History } from './history.ts'
import { pastGameOf } from './past-game.ts'
import { PastGameStore } from './store/past-games.ts'

interface Needs extends Pick<Services, 'limits' | 'store'> {
  players: Players
  clubs: Clubs
  history: History
}

export function historyRoutes(route: Router, needs: Needs): void {
  const { limits, store, players, clubs, history } = needs

  route.limitedTo(limits.homePagesPerAddress)('GET /api/me', async ({ token, query }) =>
    history.homeOf(await players.of(token), query.person),
  )
  route('GET /api/me/games', async ({ token, query }) =>
    history.gamesOf({ playerId: (await players.of(token)).id, person: query.person }, query.before),
  )
  route('GET /api/me/games/:id/places', async ({ token, params, query }) => {
    const who = { playerId: (await players.of(token)).id, person: query.person }
    const [game] = await store.part(PastGameStore).read([params.id])
    return { you: game ? pastGameOf(game, who).you : [] }
  })
  route.limitedTo(limits.profileChangesPerAddress)('PUT /api/me/games/:id/person', async (call) =>
    history.giveGame(await players.of(call.token), call.params.id, call.body),
  )
  route.limitedTo(limits.figuresPerAddress)('GET /api/me/figures', async ({ token }) =>
    history.figuresOf(await players.of(token)),
  )

  for (const method of ['PUT', 'DELETE'] as const) {
    route(`${method} /api/me/put-away/:code`, async ({ token, params }) => {
      const code = parseRoomCode(params.code)
      const isDone =
        code && (await history.setAway(await players.of(token), code, method === 'PUT'))
      return isDone || refusal('forbidden', 'You have no seat at that table.')
    })
  }

  route('GET /api/rooms/:code/games', async (call) => {
    const code = parseRoomCode(call.params.code)
    const games = code && (await history.gamesAt(code, await players.of(call.token), call.query))
    if (games) return games
    // This counts a wrong code, so that the two refusals are no way to search for tables.
    await clubs.enterRoom(call, call.params.code)
    return refusal('forbidden', 'That needs a seat at this table, or its club.')
  })
}
