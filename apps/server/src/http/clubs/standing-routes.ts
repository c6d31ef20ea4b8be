import {
  clubRecordsSchema,
  clubSchema,
  errorSchema,
  headToHeadSchema,
  nightSchema,
  periodStandingsSchema,
} from '@tenk/protocol'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod/mini'
import { limitedTo, typed, WITH_TOKEN, type HttpContext } from '../context.ts'
import { HttpRefusal } from '../errors.ts'
import { enterClub, linkTo, params } from './access.ts'

const period = z
  .string()
  .check(z.regex(/^(all|\d{4}(-(0[1-9]|1[0-2]))?)$/, 'must be all, YYYY or YYYY-MM'))

/** The club's page, and the figures behind it. */
export function standingRoutes(http: FastifyInstance, context: HttpContext): void {
  const { clubs } = context
  const security = WITH_TOKEN

  typed(http).get(
    '/api/clubs/:code',
    {
      config: limitedTo(context.limits.clubPagesPerAddress),
      schema: {
        summary: "A club's members, tables, standings and latest games",
        security,
        params,
        response: {
          200: z.extend(clubSchema, { night: z.nullable(nightSchema) }),
          default: errorSchema,
        },
      },
    },
    async (request) => {
      const visit = await enterClub(request, context, request.params.code, 'member')
      await clubs.refreshLooks(visit)
      return {
        ...(await clubs.views.page(visit)),
        ...linkTo(visit.club, request, context),
        mayTakeOver: clubs.organisers.mayTakeOver(visit),
        night: await clubs.nightOf(visit.club.code, visit.player),
      }
    },
  )

  typed(http).get(
    '/api/clubs/:code/standings',
    {
      schema: {
        summary: "A club's standings in a month, a year or all time",
        security,
        params,
        querystring: z.object({ period: z.optional(period) }),
        response: { 200: periodStandingsSchema, default: errorSchema },
      },
    },
    async (request) => {
      const visit = await enterClub(request, context, request.params.code, 'member')
      return clubs.views.standings(visit, request.query.period ?? 'all')
    },
  )

  typed(http).get(
    '/api/clubs/:code/members/:id/rivals',
    {
      schema: {
        summary: "A member's head-to-head scores",
        security,
        params: z.extend(params, { id: z.string() }),
        response: { 200: headToHeadSchema, default: errorSchema },
      },
    },
    async (request) => {
      const visit = await enterClub(request, context, request.params.code, 'member')
      const member = visit.members.find(({ id }) => id === request.params.id)
      if (!member) throw new HttpRefusal('not_found', 'The club has no such member.')
      return clubs.views.headToHead(visit, member)
    },
  )

  typed(http).get(
    '/api/clubs/:code/records',
    {
      schema: {
        summary: "A club's records",
        security,
        params,
        response: { 200: clubRecordsSchema, default: errorSchema },
      },
    },
    async (request) =>
      clubs.views.records(await enterClub(request, context, request.params.code, 'member')),
  )
}
