import {
  alertChoicesSchema,
  alertOutcomeSchema,
  alertSettingsSchema,
  errorSchema,
  reachSchema,
  renewalSchema,
  subscribeSchema,
  type RefusalCode,
} from '@tenk/protocol'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod/mini'
import { siteOf } from '../../alerts/addresses.ts'
import type { Fault } from '../../alerts/subscriptions.ts'
import { isSeated } from '../../rooms/state/seats.ts'
import {
  findRoom,
  limitedTo,
  playerOf,
  rootUrl,
  typed,
  WITH_TOKEN as security,
  type HttpContext,
} from '../context.ts'
import { HttpRefusal } from '../errors.ts'

const FAULTS: Record<Fault, [RefusalCode, string]> = {
  address: [
    'bad_request',
    'endpoint must be the HTTPS address of a known push service, or of one in PUSH_HOSTS.',
  ],
  keys: ['bad_request', 'keys must be the p256dh and auth of a PushSubscription.'],
  full: ['limit_reached', 'This server cannot send alerts to any more devices.'],
  unknown: ['not_found', 'There is no such subscription to renew.'],
}

const settings = { 200: alertSettingsSchema, default: errorSchema }
const nothing = { 204: z.undefined(), default: errorSchema }

export function alertRoutes(http: FastifyInstance, context: HttpContext): void {
  const { alerts, limits, config } = context
  const { subscriptions } = alerts
  const routes = typed(http)

  routes.post(
    '/api/me/alerts',
    {
      config: limitedTo(limits.subscribingPerAddress),
      schema: {
        summary: 'Turn alerts on for this device',
        security,
        body: subscribeSchema,
        response: { 201: alertSettingsSchema, default: errorSchema },
      },
    },
    async (request, reply) => {
      const { device } = await playerOf(request, context)
      const site = siteOf(rootUrl(request, config))
      const language = request.headers['accept-language']
      const added = await subscriptions.add(device, request.body, { site, language })
      if (typeof added === 'string') throw new HttpRefusal(...FAULTS[added])
      return reply.code(201).send(added)
    },
  )

  routes.get(
    '/api/me/alerts',
    { schema: { summary: 'Say which alerts this device gets', security, response: settings } },
    async (request) => subscriptions.settings((await playerOf(request, context)).device),
  )

  routes.patch(
    '/api/me/alerts',
    {
      schema: {
        summary: 'Switch kinds of alert on or off for this device, or change their language',
        security,
        body: alertChoicesSchema,
        response: settings,
      },
    },
    async (request) =>
      subscriptions.choose((await playerOf(request, context)).device, request.body),
  )

  routes.delete(
    '/api/me/alerts',
    { schema: { summary: 'Turn alerts off for this device', security, response: nothing } },
    async (request, reply) => {
      await subscriptions.remove([(await playerOf(request, context)).device])
      return reply.code(204).send()
    },
  )

  routes.post(
    '/api/me/alerts/test',
    {
      config: limitedTo(limits.testAlertsPerAddress),
      schema: {
        summary: 'Send this device a test alert, and say what the push service answered',
        security,
        response: { 200: alertOutcomeSchema, default: errorSchema },
      },
    },
    async (request) => {
      const sent = await alerts.test(await playerOf(request, context))
      if (sent === 'off') throw new HttpRefusal('not_found', 'Alerts are off on this device.')
      if (sent === 'busy') throw new HttpRefusal('rate_limited')
      return sent
    },
  )

  routes.post(
    '/api/alerts/renew',
    {
      config: limitedTo(limits.subscribingPerAddress),
      schema: {
        summary: 'Replace a subscription that the browser has changed',
        body: renewalSchema,
        response: nothing,
      },
    },
    async (request, reply) => {
      const fault = await subscriptions.renew(request.body)
      if (fault) throw new HttpRefusal(...FAULTS[fault])
      return reply.code(204).send()
    },
  )

  routes.get(
    '/api/rooms/:code/alerts',
    {
      schema: {
        summary: 'List the seats that alerts do not reach, for someone seated at the table',
        security,
        params: z.object({ code: z.string() }),
        response: { 200: reachSchema, default: errorSchema },
      },
    },
    async (request) => {
      const { holders } = await playerOf(request, context)
      const room = await findRoom(request, context, request.params.code)
      if (typeof room === 'string') throw new HttpRefusal(room)
      const { table } = room.state
      if (!holders.some((holder) => isSeated(table, holder))) throw new HttpRefusal('forbidden')
      return alerts.reachAt(table)
    },
  )
}
