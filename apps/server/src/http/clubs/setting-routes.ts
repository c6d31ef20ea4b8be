import { changeClubSchema, clubRulesRequestSchema, requestIdSchema } from '@tenk/protocol'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod/mini'
import { changeClub, dropRuleSet, putRuleSet } from '../../clubs/settings.ts'
import { limitedTo, typed, WITH_TOKEN, type HttpContext } from '../context.ts'
import { changeAs, NO_CONTENT, params } from './access.ts'

const ruleSetParams = z.extend(params, { id: requestIdSchema })

/** What an organiser decides about the club itself. */
export function settingRoutes(http: FastifyInstance, context: HttpContext): void {
  const config = limitedTo(context.limits.clubChangesPerAddress)
  const common = { security: WITH_TOKEN, response: NO_CONTENT }

  typed(http).patch(
    '/api/clubs/:code',
    {
      config,
      schema: {
        summary: "Change a club's name or time zone",
        params,
        body: changeClubSchema,
        ...common,
      },
    },
    async (request, reply) => {
      await changeAs(request, context, 'organiser', changeClub(request.body))
      return reply.code(204).send()
    },
  )

  typed(http).delete(
    '/api/clubs/:code',
    { config, schema: { summary: 'Close a club for good', params, ...common } },
    async (request, reply) => {
      await changeAs(request, context, 'organiser', (stores, { club }) =>
        context.clubs.delete(stores, club),
      )
      return reply.code(204).send()
    },
  )

  typed(http).put(
    '/api/clubs/:code/rules/:id',
    {
      config,
      schema: {
        summary: "Add or replace one of a club's rule sets, under an id of the sender's making",
        params: ruleSetParams,
        body: clubRulesRequestSchema,
        ...common,
      },
    },
    async (request, reply) => {
      await changeAs(request, context, 'organiser', putRuleSet(request.params.id, request.body))
      return reply.code(204).send()
    },
  )

  typed(http).delete(
    '/api/clubs/:code/rules/:id',
    {
      config,
      schema: { summary: "Delete one of a club's rule sets", params: ruleSetParams, ...common },
    },
    async (request, reply) => {
      await changeAs(request, context, 'organiser', dropRuleSet(request.params.id))
      return reply.code(204).send()
    },
  )
}
