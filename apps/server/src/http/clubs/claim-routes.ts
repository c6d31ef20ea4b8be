import { errorSchema, joinClubSchema, memberClaimSchema } from '@tenk/protocol'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod/mini'
import { allowClaim, claimsFor, refuseClaim } from '../../clubs/claims.ts'
import { limitedTo, playerOf, typed, WITH_TOKEN, type HttpContext } from '../context.ts'
import { changeAs, enterClub, NO_CONTENT, orRefuse, params } from './access.ts'

const claimParams = z.extend(params, { id: z.string() })

/** Someone on a new device says that they are a member, who or an organiser then answers. */
export function claimRoutes(http: FastifyInstance, context: HttpContext): void {
  const { clubs, clock, limits } = context
  const config = limitedTo(limits.clubChangesPerAddress)
  const security = WITH_TOKEN

  typed(http).post(
    '/api/clubs/:code/claims',
    {
      config,
      schema: {
        summary: 'Ask to be counted as the member of this name',
        security,
        params,
        body: z.omit(joinClubSchema, { askIfTaken: true }),
        response: { 200: memberClaimSchema, default: errorSchema },
      },
    },
    async (request) =>
      orRefuse(
        await clubs.claim(request.params.code, await playerOf(request, context), request.body),
      ),
  )

  typed(http).get(
    '/api/clubs/:code/claims',
    {
      config: limitedTo(limits.clubPagesPerAddress),
      schema: {
        summary: 'The claims that the player may answer',
        security,
        params,
        response: { 200: z.object({ claims: z.array(memberClaimSchema) }), default: errorSchema },
      },
    },
    async (request) => {
      const visit = await enterClub(request, context, request.params.code, 'member')
      return { claims: await claimsFor(clubs.stores, visit) }
    },
  )

  typed(http).put(
    '/api/clubs/:code/claims/:id',
    {
      config,
      schema: { summary: 'Allow a claim', security, params: claimParams, response: NO_CONTENT },
    },
    async (request, reply) => {
      const change = allowClaim(request.params.id, { now: clock.now(), limits })
      await changeAs(request, context, 'member', change)
      return reply.code(204).send()
    },
  )

  typed(http).delete(
    '/api/clubs/:code/claims/:id',
    {
      config,
      schema: { summary: 'Refuse a claim', security, params: claimParams, response: NO_CONTENT },
    },
    async (request, reply) => {
      await changeAs(request, context, 'member', refuseClaim(request.params.id))
      return reply.code(204).send()
    },
  )
}
