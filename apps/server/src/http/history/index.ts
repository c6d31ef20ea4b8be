import {
  errorSchema,
  meSchema,
  ownFiguresSchema,
  parseRoomCode,
  pastGamesSchema,
} from '@tenk/protocol'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod/mini'
import { pageQuerySchema } from '../../lib/cursor.ts'
import { findRoom, limitedTo, playerOf, typed, WITH_TOKEN, type HttpContext } from '../context.ts'
import { HttpRefusal } from '../errors.ts'

const security = WITH_TOKEN
const params = z.object({ code: z.string() })
const pastGames = {
  security,
  querystring: pageQuerySchema,
  response: { 200: pastGamesSchema, default: errorSchema },
}

export function historyRoutes(http: FastifyInstance, context: HttpContext): void {
  const { history, limits } = context

  typed(http).get(
    '/api/me',
    {
      config: limitedTo(limits.homePagesPerAddress),
      schema: {
        summary: 'List this player’s tables and clubs',
        security,
        response: { 200: meSchema, default: errorSchema },
      },
    },
    async (request) => history.homeOf(await playerOf(request, context)),
  )

  typed(http).get(
    '/api/me/games',
    { schema: { summary: 'List this player’s games, newest first', ...pastGames } },
    async (request) => history.gamesOf(await playerOf(request, context), request.query.before),
  )

  typed(http).get(
    '/api/me/figures',
    {
      config: limitedTo(limits.figuresPerAddress),
      schema: {
        summary: 'Add up the games of each of this player’s people',
        security,
        response: { 200: ownFiguresSchema, default: errorSchema },
      },
    },
    async (request) => history.figuresOf(await playerOf(request, context)),
  )

  for (const [method, summary] of [
    ['PUT', 'Take a table off this player’s home page'],
    ['DELETE', 'Bring a table back to this player’s home page'],
  ] as const) {
    typed(http).route({
      method,
      url: '/api/me/put-away/:code',
      schema: { summary, security, params, response: { 204: z.undefined(), default: errorSchema } },
      async handler(request, reply) {
        const player = await playerOf(request, context)
        const code = parseRoomCode(request.params.code)
        if (!code || !(await history.setAway(player, code, method === 'PUT'))) {
          throw new HttpRefusal('forbidden', 'You have no seat at that table.')
        }
        return reply.code(204).send()
      },
    })
  }

  typed(http).get(
    '/api/rooms/:code/games',
    { schema: { summary: 'List a table’s games, newest first', params, ...pastGames } },
    async (request) => {
      const player = await playerOf(request, context)
      const code = parseRoomCode(request.params.code)
      const games = code && (await history.gamesAt(code, player, request.query.before))
      if (games) return games
      // This counts a wrong code, so that the two refusals are no way to search for tables.
      const room = await findRoom(request, context, request.params.code)
      if (typeof room === 'string') throw new HttpRefusal(room)
      throw new HttpRefusal('forbidden', 'That needs a seat at this table, or its club.')
    },
  )
}
