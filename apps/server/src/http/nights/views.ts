import { errorSchema, nightBoardSchema, nightPageSchema, pastNightsSchema } from '@tenk/protocol'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod/mini'
import { eachPersonOnce } from '../../clubs/access.ts'
import { pageQuerySchema } from '../../lib/cursor.ts'
import { isSameSecret } from '../../lib/fingerprint.ts'
import { enterClub, params } from '../clubs/access.ts'
import { limitedTo, typed, WITH_TOKEN, type HttpContext } from '../context.ts'
import { HttpRefusal } from '../errors.ts'

/** The routes that show a club's nights. */
export function nightViewRoutes(http: FastifyInstance, context: HttpContext): void {
  const { clubs, nights, limits } = context

  typed(http).get(
    '/api/clubs/:code/night',
    {
      config: limitedTo(limits.nightPagesPerAddress),
      schema: {
        summary: 'Show a club’s latest night to a member',
        security: WITH_TOKEN,
        params,
        response: { 200: nightPageSchema, default: errorSchema },
      },
    },
    async (request) => {
      const { code } = request.params
      const { club, organiser, members, own } = await enterClub(request, context, code, 'member')
      const night = await nights.find(club.code, members)
      const isIn = (id: string) => night?.standings.some(({ member }) => member === id)
      const people = own.filter((it) => eachPersonOnce(own).includes(it) || isIn(it.id))
      return {
        name: club.name,
        invite: night && !night.over ? club.invite : null,
        night,
        organiser,
        own: people.map(({ id, name }) => ({ id, name })),
        tvKey: organiser ? await nights.tvKeyOf(club) : null,
      }
    },
  )

  // A key in an address would end up in the logs of proxies.
  typed(http).post(
    '/api/clubs/:code/night/tv',
    {
      config: limitedTo(limits.nightPagesPerAddress),
      schema: {
        summary: 'Show a club’s latest night to the holder of its TV key',
        params,
        body: z.object({ key: z.string() }),
        response: { 200: nightBoardSchema, default: errorSchema },
      },
    },
    async ({ params, body }) => {
      const club = await clubs.find(params.code)
      const key = club && (await nights.tvKeyOf(club))
      if (!club || !key || !isSameSecret(body.key, key)) {
        throw new HttpRefusal('forbidden', 'This TV link is wrong, or has been replaced.')
      }
      const night = await nights.find(club.code)
      return { name: club.name, invite: night && !night.over ? club.invite : null, night }
    },
  )

  typed(http).get(
    '/api/clubs/:code/nights',
    {
      schema: {
        summary: 'List the results of a club’s earlier nights',
        security: WITH_TOKEN,
        params,
        querystring: pageQuerySchema,
        response: { 200: pastNightsSchema, default: errorSchema },
      },
    },
    async (request) => {
      const { club, members } = await enterClub(request, context, request.params.code, 'member')
      return nights.past(club.code, members, request.query.before)
    },
  )
}
